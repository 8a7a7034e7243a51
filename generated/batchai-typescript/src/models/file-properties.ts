/** A file's age and size. */
export interface FileProperties {
  /** When it was last written. */
  readonly lastModified?: string;

  /** Its size in bytes. */
  readonly contentLength?: number | bigint;
}
