/** An operating system image. */
export interface ImageReference {
  /** Who publishes it. */
  publisher: string;

  /** Its product line. */
  offer: string;

  /** Its edition. */
  sku: string;

  /** Its release. */
  version?: string;

  /** The resource id of your own image, built on this one. */
  virtualMachineImageId?: string;
}
