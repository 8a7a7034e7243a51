import type * as models from "./index.ts";

/** A Batch AI file server to mount. */
export interface FileServerReference {
  /** The server to mount. */
  fileServer: models.ResourceId;

  /** The directory to take from it; its root unless set. */
  sourceDirectory?: string;

  /** Where to mount it, below the mount root. */
  relativeMountPath: string;

  /** Extra options for the mount command. */
  mountOptions?: string;
}
