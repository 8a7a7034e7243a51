import type * as models from "./index.ts";

/** A request to change a cluster. */
export interface ClusterUpdateParameters {
  /** The settings of a cluster that can change. */
  properties?: models.ClusterUpdateProperties;
}
