/** How to run a job that is a plain command. */
export interface CustomToolkitSettings {
  /** The command to run. */
  commandLine?: string;
}
