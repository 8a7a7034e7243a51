/** A step that runs on each node before the job. */
export interface JobPreparation {
  /** The command to run. */
  commandLine: string;
}
