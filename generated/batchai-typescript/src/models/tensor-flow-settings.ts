/** How to run a TensorFlow job. */
export interface TensorFlowSettings {
  /** The Python script to run. */
  pythonScriptFilePath: string;

  /** The Python that runs the script. */
  pythonInterpreterPath?: string;

  /** Arguments for the master. */
  masterCommandLineArgs?: string;

  /** Arguments for each worker. */
  workerCommandLineArgs?: string;

  /** Arguments for each parameter server. */
  parameterServerCommandLineArgs?: string;

  /** How many workers to start. */
  workerCount?: number;

  /** How many parameter servers to start. */
  parameterServerCount?: number;
}
