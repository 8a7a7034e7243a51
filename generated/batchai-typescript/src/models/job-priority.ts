/** Its rank among the jobs that wait for the same cluster. */
export type JobPriority =
  | "low"
  | "normal"
  | "high"
  | (string & {});
