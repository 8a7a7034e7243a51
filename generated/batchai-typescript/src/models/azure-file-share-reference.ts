import type * as models from "./index.ts";

/** An Azure file share to mount. */
export interface AzureFileShareReference {
  /** The storage account's name. */
  accountName: string;

  /** The share's address. */
  azureFileUrl: string;

  /** The key to a storage account. */
  credentials: models.AzureStorageCredentialsInfo;

  /** Where to mount it, below the mount root. */
  relativeMountPath: string;

  /** Permissions of its files, in octal. */
  fileMode?: string;

  /** Permissions of its directories, in octal. */
  directoryMode?: string;
}
