import type * as models from "./index.ts";

/** One quota and its use. */
export interface Usage {
  /** What the numbers measure. */
  readonly unit?: models.UsageUnit;

  /** How much is in use. */
  readonly currentValue?: number;

  /** How much is allowed. */
  readonly limit?: number | bigint;

  /** Its name. */
  readonly name?: models.UsageName;
}
