import type * as models from "./index.ts";

/** A group of related jobs. */
export interface Experiment {
  /** Its full Azure resource id. */
  readonly id?: string;

  /** Its name. */
  readonly name?: string;

  /** Its Azure resource type. */
  readonly type?: string;

  /** An experiment's state. */
  properties?: models.ExperimentProperties;
}
