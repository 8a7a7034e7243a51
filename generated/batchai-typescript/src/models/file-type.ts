/** Whether it is a file or a directory. */
export type FileType =
  | "file"
  | "directory"
  | (string & {});
