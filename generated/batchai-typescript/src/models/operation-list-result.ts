import type * as models from "./index.ts";

/** One page of operations. */
export interface OperationListResult {
  /** This page's items. */
  readonly value?: models.Operation[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
