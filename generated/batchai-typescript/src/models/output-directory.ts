/** A directory that the service makes for a job's results. */
export interface OutputDirectory {
  /** The job finds the path in `AZ_BATCHAI_OUTPUT_<id>`. */
  id: string;

  /** How its path begins. */
  pathPrefix: string;

  /** How its path ends. */
  pathSuffix?: string;
}
