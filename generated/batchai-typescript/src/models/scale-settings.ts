import type * as models from "./index.ts";

/** How a cluster is sized: by hand or by demand, never both. */
export interface ScaleSettings {
  /** A fixed cluster size. */
  manual?: models.ManualScaleSettings;

  /** A cluster size that follows demand. */
  autoScale?: models.AutoScaleSettings;
}
