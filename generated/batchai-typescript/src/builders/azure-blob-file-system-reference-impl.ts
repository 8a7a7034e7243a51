import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withAccountName` comes next. */
export interface AzureBlobFileSystemReferenceNeedsAccountName<Next> {
  /** The storage account's name. */
  withAccountName(value: string): AzureBlobFileSystemReferenceNeedsContainerName<Next>;
}

/** `withContainerName` comes next. */
export interface AzureBlobFileSystemReferenceNeedsContainerName<Next> {
  /** The container's name. */
  withContainerName(value: string): AzureBlobFileSystemReferenceNeedsCredentials<Next>;
}

/** `withCredentials` comes next. */
export interface AzureBlobFileSystemReferenceNeedsCredentials<Next> {
  /** The key to a storage account. */
  withCredentials(
    value: models.AzureStorageCredentialsInfo,
  ): AzureBlobFileSystemReferenceNeedsRelativeMountPath<Next>;

  /**
   * The key to a storage account.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCredentials(): builders.AzureStorageCredentialsInfoImpl<AzureBlobFileSystemReferenceNeedsRelativeMountPath<Next>>;

  /** The key itself. */
  withAccountKey(value: string): AzureBlobFileSystemReferenceNeedsRelativeMountPath<Next>;
}

/** `withRelativeMountPath` comes next. */
export interface AzureBlobFileSystemReferenceNeedsRelativeMountPath<Next> {
  /** Where to mount it, below the mount root. */
  withRelativeMountPath(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class AzureBlobFileSystemReferenceImpl<Parent> extends Builder<models.AzureBlobFileSystemReference, Parent> {
  protected override readonly _required = {
    withAccountName: ["accountName"],
    withContainerName: ["containerName"],
    withCredentials: ["credentials"],
    withRelativeMountPath: ["relativeMountPath"],
  };

  // GENMHASH:F2CEFA4D09B0421C4926D79229C88007:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.AzureBlobFileSystemReference>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:43C029A451D0200BBDA75B19957A3102:E778C27C72E537364A3E99BCE58104BA
  /** The storage account's name. */
  withAccountName(value: string): this {
    return this._set(["accountName"], value);
  }

  // GENMHASH:BC609F906EE3257E720CD4BA12EA5827:179BA426EF1CACA9A80513C6CA82E8CC
  /** The container's name. */
  withContainerName(value: string): this {
    return this._set(["containerName"], value);
  }

  // GENMHASH:E925449F86429D0E7F40BEC50AF3DDD4:4085E7D4EA752E54F7B52CF41FD3E087
  /** The key to a storage account. */
  withCredentials(value: models.AzureStorageCredentialsInfo): this {
    return this._set(["credentials"], value);
  }

  // GENMHASH:E9A03C0964CACE5FA7650B08897D84FB:F5768842F6AC1411C5351A5365246486
  /**
   * The key to a storage account.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCredentials(): builders.AzureStorageCredentialsInfoImpl<this> {
    return this._define(["credentials"], new builders.AzureStorageCredentialsInfoImpl({}, this));
  }

  // GENMHASH:EC4198FB23C3A263609BA856D7F27D52:3C33DF251C92D32BB690F8621A40A58E
  /** Where to mount it, below the mount root. */
  withRelativeMountPath(value: string): this {
    return this._set(["relativeMountPath"], value);
  }

  // GENMHASH:0AF792B104B23FE66E7568182D763156:94BFEFDF6726F7A7D6419D03A686A311
  /** Extra options for the mount command. */
  withMountOptions(value: string): this {
    return this._set(["mountOptions"], value);
  }

  // GENMHASH:A83C33B72DF3C65F3C038C24E250995D:1AEA8FA61AFCD3BC76985CA478E8DFAB
  /** The key itself. */
  withAccountKey(value: string): this {
    return this._set(["credentials", "accountKey"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
