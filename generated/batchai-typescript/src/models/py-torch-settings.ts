/** How to run a PyTorch job. */
export interface PyTorchSettings {
  /** The Python script to run. */
  pythonScriptFilePath: string;

  /** The Python that runs the script. */
  pythonInterpreterPath?: string;

  /** Arguments for the script. */
  commandLineArgs?: string;

  /** How many processes to start; one on each node unless set. */
  processCount?: number;

  /** How the processes talk: `TCP`, `Gloo` or `MPI`. */
  communicationBackend?: string;
}
