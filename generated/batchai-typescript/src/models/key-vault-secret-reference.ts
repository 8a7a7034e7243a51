import type * as models from "./index.ts";

/** A secret that is kept in Azure Key Vault. */
export interface KeyVaultSecretReference {
  /** The vault that holds it. */
  sourceVault: models.ResourceId;

  /** Its address in that vault. */
  secretUrl: string;
}
