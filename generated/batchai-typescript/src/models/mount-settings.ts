/** What a client needs to mount a file server. */
export interface MountSettings {
  /** The directory that the server exports. */
  mountPoint?: string;

  /** Its address on the internet. */
  fileServerPublicIP?: string;

  /** Its address in its subnet. */
  fileServerInternalIP?: string;
}
