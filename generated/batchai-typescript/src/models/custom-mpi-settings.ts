/** How to run a command under MPI. */
export interface CustomMpiSettings {
  /** The command to run. */
  commandLine: string;

  /** How many processes to start; one on each node unless set. */
  processCount?: number;
}
