import type * as models from "./index.ts";

/** A fixed cluster size. */
export interface ManualScaleSettings {
  /** How many nodes to keep. */
  targetNodeCount: number;

  /** What becomes of a running job when its node is taken away. */
  nodeDeallocationOption?: models.DeallocationOption;
}
