import type * as models from "./index.ts";

/** An Application Insights component and the key to it. */
export interface AppInsightsReference {
  /** The component that takes the reports. */
  component: models.ResourceId;

  /** The key itself. */
  instrumentationKey?: string;

  /** The key, kept in a vault. */
  instrumentationKeySecretReference?: models.KeyVaultSecretReference;
}
