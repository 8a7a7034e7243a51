import type * as models from "./index.ts";

/** A variable whose value is secret. */
export interface EnvironmentVariableWithSecretValue {
  /** Its name. */
  name: string;

  /** The value itself. */
  value?: string;

  /** The value, kept in a vault. */
  valueSecretReference?: models.KeyVaultSecretReference;
}
