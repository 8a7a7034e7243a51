/** What becomes of a running job when its node is taken away. */
export type DeallocationOption =
  | "requeue"
  | "terminate"
  | "waitforjobcompletion"
  | (string & {});
