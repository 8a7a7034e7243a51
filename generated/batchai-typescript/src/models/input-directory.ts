/** A directory that a job reads. */
export interface InputDirectory {
  /** The job finds the path in `AZ_BATCHAI_INPUT_<id>`. */
  id: string;

  /** Where the directory is. */
  path: string;
}
