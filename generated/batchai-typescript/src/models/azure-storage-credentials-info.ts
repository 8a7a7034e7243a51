import type * as models from "./index.ts";

/** The key to a storage account. */
export interface AzureStorageCredentialsInfo {
  /** The key itself. */
  accountKey?: string;

  /** The key, kept in a vault. */
  accountKeySecretReference?: models.KeyVaultSecretReference;
}
