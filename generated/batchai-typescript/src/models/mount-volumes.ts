import type * as models from "./index.ts";

/** The storage to mount on each node. */
export interface MountVolumes {
  /** Shares in Azure Files. */
  azureFileShares?: models.AzureFileShareReference[];

  /** Blob containers. */
  azureBlobFileSystems?: models.AzureBlobFileSystemReference[];

  /** Batch AI file servers. */
  fileServers?: models.FileServerReference[];

  /** Anything else. */
  unmanagedFileSystems?: models.UnmanagedFileSystemReference[];
}
