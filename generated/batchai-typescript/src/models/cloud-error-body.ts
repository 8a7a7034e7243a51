import type * as models from "./index.ts";

/** Why a request failed. */
export interface CloudErrorBody {
  /** A stable name for the kind of error. */
  readonly code?: string;

  /** What went wrong, in words. */
  readonly message?: string;

  /** The part of the request at fault. */
  readonly target?: string;

  /** More about the cause. */
  readonly details?: models.CloudErrorBody[];
}
