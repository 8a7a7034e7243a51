import type * as models from "./index.ts";

/** A container image and where to pull it from. */
export interface ImageSourceRegistry {
  /** The registry's address. */
  serverUrl?: string;

  /** The image's name, with its tag if any. */
  image: string;

  /** A login for a private container registry. */
  credentials?: models.PrivateRegistryCredentials;
}
