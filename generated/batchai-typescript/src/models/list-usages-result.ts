import type * as models from "./index.ts";

/** One page of quotas. */
export interface ListUsagesResult {
  /** This page's items. */
  readonly value?: models.Usage[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
