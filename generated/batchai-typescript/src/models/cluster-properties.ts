import type * as models from "./index.ts";

/** A cluster's settings and state. */
export interface ClusterProperties {
  /** The Azure size of each machine, such as `STANDARD_NC6`. */
  vmSize?: string;

  /** Low-priority nodes cost less, but Azure may take them back. */
  vmPriority?: models.VmPriority;

  /** How a cluster is sized: by hand or by demand, never both. */
  scaleSettings?: models.ScaleSettings;

  /** What a cluster's machines boot. */
  virtualMachineConfiguration?: models.VirtualMachineConfiguration;

  /** What each node does before it takes jobs. */
  nodeSetup?: models.NodeSetup;

  /** The administrator of each machine. Give a key, a password or both. */
  userAccountSettings?: models.UserAccountSettings;

  /** The virtual network subnet to join. */
  subnet?: models.ResourceId;

  /** When it was created. */
  readonly creationTime?: string;

  /** How far Azure has come in setting it up. */
  readonly provisioningState?: models.ProvisioningState;

  /** When the provisioning state last changed. */
  readonly provisioningStateTransitionTime?: string;

  /** Whether nodes are being added or removed. */
  readonly allocationState?: models.AllocationState;

  /** When the allocation state last changed. */
  readonly allocationStateTransitionTime?: string;

  /** What went wrong, if anything. */
  readonly errors?: models.BatchAIError[];

  /** How many nodes it has now. */
  readonly currentNodeCount?: number;

  /** How many of a cluster's nodes are in each state. */
  readonly nodeStateCounts?: models.NodeStateCounts;
}
