import type * as models from "./index.ts";

/** A file server's settings and state. */
export interface FileServerProperties {
  /** The Azure size of its machine. */
  vmSize?: string;

  /** Who may log in over SSH, and from where. */
  sshConfiguration?: models.SshConfiguration;

  /** The disks that hold a file server's data. */
  dataDisks?: models.DataDisks;

  /** The virtual network subnet to join. */
  subnet?: models.ResourceId;

  /** What a client needs to mount a file server. */
  readonly mountSettings?: models.MountSettings;

  /** When the provisioning state last changed. */
  readonly provisioningStateTransitionTime?: string;

  /** When it was created. */
  readonly creationTime?: string;

  /** How far Azure has come in setting it up. */
  readonly provisioningState?: models.FileServerProvisioningState;
}
