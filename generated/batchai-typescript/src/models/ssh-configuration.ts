import type * as models from "./index.ts";

/** Who may log in over SSH, and from where. */
export interface SshConfiguration {
  /** The address ranges let in; all unless set. */
  publicIPsToAllow?: string[];

  /** The administrator of each machine. Give a key, a password or both. */
  userAccountSettings: models.UserAccountSettings;
}
