/** How far the job has come. */
export type ExecutionState =
  | "queued"
  | "running"
  | "terminating"
  | "succeeded"
  | "failed"
  | (string & {});
