import type * as models from "./index.ts";

/** A request for a new job. */
export interface JobCreateParameters {
  /** The settings of a new job. */
  properties?: models.JobBaseProperties;
}
