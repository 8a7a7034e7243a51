/** Where to reach one node over SSH. */
export interface RemoteLoginInformation {
  /** Which node it is. */
  readonly nodeId?: string;

  /** The address to connect to. */
  readonly ipAddress?: string;

  /** The port to connect to. */
  readonly port?: number;
}
