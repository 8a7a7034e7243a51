import type * as models from "./index.ts";

/** The disks that hold a file server's data. */
export interface DataDisks {
  /** Gigabytes on each disk. */
  diskSizeInGB: number;

  /** What the host caches. */
  cachingType?: models.CachingType;

  /** How many disks to attach. */
  diskCount: number;

  /** The storage tier of the disks. */
  storageAccountType: models.StorageAccountType;
}
