/** How to run a Caffe job. */
export interface CaffeSettings {
  /** The configuration file to run, in place of a Python script. */
  configFilePath?: string;

  /** The Python script to run. */
  pythonScriptFilePath?: string;

  /** The Python that runs the script. */
  pythonInterpreterPath?: string;

  /** Arguments for the script. */
  commandLineArgs?: string;

  /** How many processes to start; one on each node unless set. */
  processCount?: number;
}
