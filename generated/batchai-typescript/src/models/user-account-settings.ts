/** The administrator of each machine. Give a key, a password or both. */
export interface UserAccountSettings {
  /** The login name. */
  adminUserName: string;

  /** The public key to accept. */
  adminUserSshPublicKey?: string;

  /** The password to accept. */
  adminUserPassword?: string;
}
