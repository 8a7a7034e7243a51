/** Whether nodes are being added or removed. */
export type AllocationState =
  | "steady"
  | "resizing"
  | (string & {});
