import type * as models from "./index.ts";

/** One page of experiments. */
export interface ExperimentListResult {
  /** This page's items. */
  readonly value?: models.Experiment[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
