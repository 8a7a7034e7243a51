import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";
import type { Identified } from "../runtime/index.ts";

/** `withSourceVault` comes next. */
export interface KeyVaultSecretReferenceNeedsSourceVault<Next> {
  /**
   * The vault that holds it.
   *
   * Takes an id, or a resource that has one.
   */
  withSourceVault(
    value: models.ResourceId | Identified,
  ): KeyVaultSecretReferenceNeedsSecretUrl<Next>;
}

/** `withSecretUrl` comes next. */
export interface KeyVaultSecretReferenceNeedsSecretUrl<Next> {
  /** Its address in that vault. */
  withSecretUrl(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class KeyVaultSecretReferenceImpl<Parent> extends Builder<models.KeyVaultSecretReference, Parent> {
  protected override readonly _required = {
    withSourceVault: ["sourceVault"],
    withSecretUrl: ["secretUrl"],
  };

  // GENMHASH:955FFEA0EEBF211D1F663141F9E216EA:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.KeyVaultSecretReference>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:F6D7AB24BF526D45CA7B6D4C458E861D:51315D7821E72C02A80367A42775FD11
  /**
   * The vault that holds it.
   *
   * Takes an id, or a resource that has one.
   */
  withSourceVault(value: models.ResourceId | Identified): this {
    return this._setId(["sourceVault"], "id", value);
  }

  // GENMHASH:3E0367944CA9D49E2DB1D203BF2F2F84:404AA1968C627F4852B9D6C40EC0089B
  /** Its address in that vault. */
  withSecretUrl(value: string): this {
    return this._set(["secretUrl"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
