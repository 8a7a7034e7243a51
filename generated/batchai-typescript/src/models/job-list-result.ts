import type * as models from "./index.ts";

/** One page of jobs. */
export interface JobListResult {
  /** This page's items. */
  readonly value?: models.Job[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
