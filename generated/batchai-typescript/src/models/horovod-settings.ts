/** How to run a Horovod job. */
export interface HorovodSettings {
  /** The Python script to run. */
  pythonScriptFilePath: string;

  /** The Python that runs the script. */
  pythonInterpreterPath?: string;

  /** Arguments for the script. */
  commandLineArgs?: string;

  /** How many processes to start; one on each node unless set. */
  processCount?: number;
}
