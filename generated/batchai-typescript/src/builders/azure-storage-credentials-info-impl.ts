import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** Defines an object, which `attach()` hands to its parent. */
export class AzureStorageCredentialsInfoImpl<Parent> extends Builder<models.AzureStorageCredentialsInfo, Parent> {
  // GENMHASH:02EC7323B1E68AF06848A3E39E433FDB:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.AzureStorageCredentialsInfo>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:A83C33B72DF3C65F3C038C24E250995D:DD1144FC7517A74FE4DBF5FE4154DE0E
  /** The key itself. */
  withAccountKey(value: string): this {
    return this._set(["accountKey"], value);
  }

  // GENMHASH:EDA7A293A0E8C2989B2151FCC53E390E:93761B6B8247ECC1A6F8A64F5F91DB49
  /** The key, kept in a vault. */
  withAccountKeySecretReference(value: models.KeyVaultSecretReference): this {
    return this._set(["accountKeySecretReference"], value);
  }

  // GENMHASH:2EF25C21E4ACC9C49F44C9DEF9C0AEC1:B3B4FE036B859F4700BCA10A66044DA6
  /**
   * The key, kept in a vault.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineAccountKeySecretReference(): builders.KeyVaultSecretReferenceNeedsSourceVault<builders.KeyVaultSecretReferenceImpl<this>> {
    return this._define(
      ["accountKeySecretReference"],
      new builders.KeyVaultSecretReferenceImpl({}, this),
    );
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
