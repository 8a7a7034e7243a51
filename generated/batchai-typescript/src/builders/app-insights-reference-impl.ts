import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";
import type { Identified } from "../runtime/index.ts";

/** `withComponent` comes next. */
export interface AppInsightsReferenceNeedsComponent<Next> {
  /**
   * The component that takes the reports.
   *
   * Takes an id, or a resource that has one.
   */
  withComponent(value: models.ResourceId | Identified): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class AppInsightsReferenceImpl<Parent> extends Builder<models.AppInsightsReference, Parent> {
  protected override readonly _required = { withComponent: ["component"] };

  // GENMHASH:2D445898D155B281FA614DFFCD2A6C4C:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.AppInsightsReference>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:E7BB172BE93D87488C1D2181F93ACA2B:0CEA1DE09AB9F9B636009226C599D09B
  /**
   * The component that takes the reports.
   *
   * Takes an id, or a resource that has one.
   */
  withComponent(value: models.ResourceId | Identified): this {
    return this._setId(["component"], "id", value);
  }

  // GENMHASH:E30ECCEE3FBA5ACC110E8D6BB27F9BFA:E691486A3EFD6791520DF5C405244539
  /** The key itself. */
  withInstrumentationKey(value: string): this {
    return this._set(["instrumentationKey"], value);
  }

  // GENMHASH:447BDC616C7687F3E63A5419EDB2CC0B:78ABD8AA6DF3B8F4961313400C894513
  /** The key, kept in a vault. */
  withInstrumentationKeySecretReference(value: models.KeyVaultSecretReference): this {
    return this._set(["instrumentationKeySecretReference"], value);
  }

  // GENMHASH:FFA3AA86B5DC7D0B8666D27E1B67B7C3:51185A7DAD12E7E6F16AE6F6A684826A
  /**
   * The key, kept in a vault.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineInstrumentationKeySecretReference(): builders.KeyVaultSecretReferenceNeedsSourceVault<builders.KeyVaultSecretReferenceImpl<this>> {
    return this._define(
      ["instrumentationKeySecretReference"],
      new builders.KeyVaultSecretReferenceImpl({}, this),
    );
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
