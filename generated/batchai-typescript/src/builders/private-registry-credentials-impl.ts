import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withUsername` comes next. */
export interface PrivateRegistryCredentialsNeedsUsername<Next> {
  /** The login name. */
  withUsername(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class PrivateRegistryCredentialsImpl<Parent> extends Builder<models.PrivateRegistryCredentials, Parent> {
  protected override readonly _required = { withUsername: ["username"] };

  // GENMHASH:CC6C20FBB5438D59DB7F41EB9AFAD7F1:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.PrivateRegistryCredentials>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:70858235FD68CB600417E1FC55F653D8:A34782CA258383D7A46E635F5B468ED0
  /** The login name. */
  withUsername(value: string): this {
    return this._set(["username"], value);
  }

  // GENMHASH:D3BF11CCA8666E2503B51F15C2D794BE:951ADE49619CB95773894E37DD03588B
  /** The password itself. */
  withPassword(value: string): this {
    return this._set(["password"], value);
  }

  // GENMHASH:3CCB97CFC8EEB36D25802F09AABD86E7:30EE48FDE67B16B6667E1AD87E397CAC
  /** The password, kept in a vault. */
  withPasswordSecretReference(value: models.KeyVaultSecretReference): this {
    return this._set(["passwordSecretReference"], value);
  }

  // GENMHASH:45433C57425C9F14DB7AD655B1E4A8DB:D9DB75EE7B513D40E792BBAAE4E80508
  /**
   * The password, kept in a vault.
   *
   * Starts its definition; `attach()` comes back here.
   */
  definePasswordSecretReference(): builders.KeyVaultSecretReferenceNeedsSourceVault<builders.KeyVaultSecretReferenceImpl<this>> {
    return this._define(
      ["passwordSecretReference"],
      new builders.KeyVaultSecretReferenceImpl({}, this),
    );
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
