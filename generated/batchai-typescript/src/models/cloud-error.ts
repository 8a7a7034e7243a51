import type * as models from "./index.ts";

/** The body of a failed response. */
export interface CloudError {
  /** Why a request failed. */
  readonly error?: models.CloudErrorBody;
}
