import type * as models from "./index.ts";

/** The settings of a new file server. */
export interface FileServerBaseProperties {
  /** The Azure size of its machine. */
  vmSize: string;

  /** Who may log in over SSH, and from where. */
  sshConfiguration: models.SshConfiguration;

  /** The disks that hold a file server's data. */
  dataDisks: models.DataDisks;

  /** The virtual network subnet to join. */
  subnet?: models.ResourceId;
}
