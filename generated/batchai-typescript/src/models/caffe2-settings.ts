/** How to run a Caffe2 job. */
export interface Caffe2Settings {
  /** The Python script to run. */
  pythonScriptFilePath: string;

  /** The Python that runs the script. */
  pythonInterpreterPath?: string;

  /** Arguments for the script. */
  commandLineArgs?: string;
}
