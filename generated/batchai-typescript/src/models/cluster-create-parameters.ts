import type * as models from "./index.ts";

/** A request for a new cluster. */
export interface ClusterCreateParameters {
  /** The settings of a new cluster. */
  properties?: models.ClusterBaseProperties;
}
