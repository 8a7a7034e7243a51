import type * as models from "./index.ts";

/** A workspace's state. */
export interface WorkspaceProperties {
  /** When it was created. */
  readonly creationTime?: string;

  /** How far Azure has come in setting it up. */
  readonly provisioningState?: models.ProvisioningState;

  /** When the provisioning state last changed. */
  readonly provisioningStateTransitionTime?: string;
}
