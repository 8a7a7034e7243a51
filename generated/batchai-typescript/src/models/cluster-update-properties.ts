import type * as models from "./index.ts";

/** The settings of a cluster that can change. */
export interface ClusterUpdateProperties {
  /** How a cluster is sized: by hand or by demand, never both. */
  scaleSettings?: models.ScaleSettings;
}
