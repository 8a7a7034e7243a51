/** How to run a Chainer job. */
export interface ChainerSettings {
  /** The Python script to run. */
  pythonScriptFilePath: string;

  /** The Python that runs the script. */
  pythonInterpreterPath?: string;

  /** Arguments for the script. */
  commandLineArgs?: string;

  /** How many processes to start; one on each node unless set. */
  processCount?: number;
}
