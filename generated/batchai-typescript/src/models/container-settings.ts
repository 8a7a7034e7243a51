import type * as models from "./index.ts";

/** The container that a job runs in. */
export interface ContainerSettings {
  /** A container image and where to pull it from. */
  imageSourceRegistry: models.ImageSourceRegistry;

  /** How much shared memory it gets, such as `64m`. */
  shmSize?: string;
}
