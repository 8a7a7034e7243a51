import type * as models from "./index.ts";

/** One training run on a cluster. */
export interface Job {
  /** Its full Azure resource id. */
  readonly id?: string;

  /** Its name. */
  readonly name?: string;

  /** Its Azure resource type. */
  readonly type?: string;

  /** A job's settings and state. */
  properties?: models.JobProperties;
}
