import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withDiskSizeInGb` comes next. */
export interface DataDisksNeedsDiskSizeInGB<Next> {
  /** Gigabytes on each disk. */
  withDiskSizeInGb(value: number | bigint): DataDisksNeedsDiskCount<Next>;
}

/** `withDiskCount` comes next. */
export interface DataDisksNeedsDiskCount<Next> {
  /** How many disks to attach. */
  withDiskCount(value: number | bigint): DataDisksNeedsStorageAccountType<Next>;
}

/** `withStorageAccountType` comes next. */
export interface DataDisksNeedsStorageAccountType<Next> {
  /** The storage tier of the disks. */
  withStorageAccountType(value: models.StorageAccountType): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class DataDisksImpl<Parent> extends Builder<models.DataDisks, Parent> {
  protected override readonly _required = {
    withDiskSizeInGb: ["diskSizeInGB"],
    withDiskCount: ["diskCount"],
    withStorageAccountType: ["storageAccountType"],
  };

  // GENMHASH:F1F69218576C83C4EC9CDB15A0F841FB:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.DataDisks>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:8CB6435E48F1C2DB9F22236BBDC8CC84:F8F5CFFD97564CC7EDEB132869001BDE
  /** Gigabytes on each disk. */
  withDiskSizeInGb(value: number | bigint): this {
    return this._set(["diskSizeInGB"], value);
  }

  // GENMHASH:BB8D055D930F6A3B4D902FC9334450E8:D77677D9EDE4541417C08BCC84EA8733
  /** What the host caches. */
  withCachingType(value: models.CachingType): this {
    return this._set(["cachingType"], value);
  }

  // GENMHASH:7722A3D1B5D7F62DEF6549F55EBD3F91:F11CCEFDF54E5FFF65104065342BE99F
  /** How many disks to attach. */
  withDiskCount(value: number | bigint): this {
    return this._set(["diskCount"], value);
  }

  // GENMHASH:ABD298888C48C1A7EE38104B817870B4:09A7C33765716ABA8251A37CF5AFE926
  /** The storage tier of the disks. */
  withStorageAccountType(value: models.StorageAccountType): this {
    return this._set(["storageAccountType"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
