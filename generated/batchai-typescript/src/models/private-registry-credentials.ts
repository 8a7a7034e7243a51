import type * as models from "./index.ts";

/** A login for a private container registry. */
export interface PrivateRegistryCredentials {
  /** The login name. */
  username: string;

  /** The password itself. */
  password?: string;

  /** The password, kept in a vault. */
  passwordSecretReference?: models.KeyVaultSecretReference;
}
