/** A file system that your own command mounts. */
export interface UnmanagedFileSystemReference {
  /** The command, without the mount point. */
  mountCommand: string;

  /** Where to mount it, below the mount root. */
  relativeMountPath: string;
}
