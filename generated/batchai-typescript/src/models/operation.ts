import type * as models from "./index.ts";

/** Something that the service can do. */
export interface Operation {
  /** Its name in access rules. */
  readonly name?: string;

  /** How a portal shows it. */
  display?: models.OperationDisplay;

  /** Who is meant to call it. */
  readonly origin?: string;

  /** Anything else known about it. */
  properties?: { [key: string]: unknown };
}

/** How a portal shows it. */
export interface OperationDisplay {
  /** Whose operation it is. */
  readonly provider?: string;

  /** What it does. */
  readonly operation?: string;

  /** What it acts on. */
  readonly resource?: string;

  /** A sentence about it. */
  readonly description?: string;
}
