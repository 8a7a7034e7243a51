import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withAccountName` comes next. */
export interface AzureFileShareReferenceNeedsAccountName<Next> {
  /** The storage account's name. */
  withAccountName(value: string): AzureFileShareReferenceNeedsAzureFileUrl<Next>;
}

/** `withAzureFileUrl` comes next. */
export interface AzureFileShareReferenceNeedsAzureFileUrl<Next> {
  /** The share's address. */
  withAzureFileUrl(value: string): AzureFileShareReferenceNeedsCredentials<Next>;
}

/** `withCredentials` comes next. */
export interface AzureFileShareReferenceNeedsCredentials<Next> {
  /** The key to a storage account. */
  withCredentials(
    value: models.AzureStorageCredentialsInfo,
  ): AzureFileShareReferenceNeedsRelativeMountPath<Next>;

  /**
   * The key to a storage account.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCredentials(): builders.AzureStorageCredentialsInfoImpl<AzureFileShareReferenceNeedsRelativeMountPath<Next>>;

  /** The key itself. */
  withAccountKey(value: string): AzureFileShareReferenceNeedsRelativeMountPath<Next>;
}

/** `withRelativeMountPath` comes next. */
export interface AzureFileShareReferenceNeedsRelativeMountPath<Next> {
  /** Where to mount it, below the mount root. */
  withRelativeMountPath(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class AzureFileShareReferenceImpl<Parent> extends Builder<models.AzureFileShareReference, Parent> {
  protected override readonly _required = {
    withAccountName: ["accountName"],
    withAzureFileUrl: ["azureFileUrl"],
    withCredentials: ["credentials"],
    withRelativeMountPath: ["relativeMountPath"],
  };

  // GENMHASH:16BC977C6BFBB2C7E2B98B9B7C9068BE:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.AzureFileShareReference>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:43C029A451D0200BBDA75B19957A3102:E778C27C72E537364A3E99BCE58104BA
  /** The storage account's name. */
  withAccountName(value: string): this {
    return this._set(["accountName"], value);
  }

  // GENMHASH:0FEE0F310641D92269B8C9AB5822F38C:055FB45D710AE8ED9F593637598F4DF0
  /** The share's address. */
  withAzureFileUrl(value: string): this {
    return this._set(["azureFileUrl"], value);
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

  // GENMHASH:E6EB17E41BEB4ED65B64918B1C052892:D27DD266D18637CE27D6B1764F0D7D39
  /** Permissions of its files, in octal. */
  withFileMode(value: string): this {
    return this._set(["fileMode"], value);
  }

  // GENMHASH:04DBAD8918F0650C66775FEADAE19726:1245BD7443B292B4E2157A5212FE5680
  /** Permissions of its directories, in octal. */
  withDirectoryMode(value: string): this {
    return this._set(["directoryMode"], value);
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
