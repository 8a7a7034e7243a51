import type * as models from "./index.ts";

/** A file or directory that a job wrote. */
export interface File {
  /** Its name. */
  readonly name?: string;

  /** Whether it is a file or a directory. */
  readonly fileType?: models.FileType;

  /** A short-lived link to a file's content. */
  readonly downloadUrl?: string;

  /** A file's age and size. */
  properties?: models.FileProperties;
}
