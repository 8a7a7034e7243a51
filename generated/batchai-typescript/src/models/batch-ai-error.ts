import type * as models from "./index.ts";

/** A fault in a cluster or a job. */
export interface BatchAIError {
  /** A stable name for the kind of error. */
  readonly code?: string;

  /** What went wrong, in words. */
  readonly message?: string;

  /** More about the cause. */
  readonly details?: models.NameValuePair[];
}
