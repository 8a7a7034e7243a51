import type * as models from "./index.ts";

/** A blob container to mount. */
export interface AzureBlobFileSystemReference {
  /** The storage account's name. */
  accountName: string;

  /** The container's name. */
  containerName: string;

  /** The key to a storage account. */
  credentials: models.AzureStorageCredentialsInfo;

  /** Where to mount it, below the mount root. */
  relativeMountPath: string;

  /** Extra options for the mount command. */
  mountOptions?: string;
}
