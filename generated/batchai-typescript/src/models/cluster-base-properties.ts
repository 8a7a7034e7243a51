import type * as models from "./index.ts";

/** The settings of a new cluster. */
export interface ClusterBaseProperties {
  /** The Azure size of each machine, such as `STANDARD_NC6`. */
  vmSize: string;

  /** Low-priority nodes cost less, but Azure may take them back. */
  vmPriority?: models.VmPriority;

  /** How a cluster is sized: by hand or by demand, never both. */
  scaleSettings?: models.ScaleSettings;

  /** What a cluster's machines boot. */
  virtualMachineConfiguration?: models.VirtualMachineConfiguration;

  /** What each node does before it takes jobs. */
  nodeSetup?: models.NodeSetup;

  /** The administrator of each machine. Give a key, a password or both. */
  userAccountSettings: models.UserAccountSettings;

  /** The virtual network subnet to join. */
  subnet?: models.ResourceId;
}
