/** What the numbers measure. */
export type UsageUnit =
  | "Count"
  | (string & {});
