import type * as models from "./index.ts";

/** A pool of machines that run jobs. */
export interface Cluster {
  /** Its full Azure resource id. */
  readonly id?: string;

  /** Its name. */
  readonly name?: string;

  /** Its Azure resource type. */
  readonly type?: string;

  /** A cluster's settings and state. */
  properties?: models.ClusterProperties;
}
