import type * as models from "./index.ts";

/** What a cluster's machines boot. */
export interface VirtualMachineConfiguration {
  /** An operating system image. */
  imageReference?: models.ImageReference;
}
