import type * as models from "./index.ts";

/** A request for a new file server. */
export interface FileServerCreateParameters {
  /** The settings of a new file server. */
  properties?: models.FileServerBaseProperties;
}
