import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withImage` comes next. */
export interface ContainerImageSettingsNeedsImage<Next> {
  /** The image's name, with its tag if any. */
  withImage(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class ContainerImageSettingsImpl<Parent> extends Builder<models.ImageSourceRegistry, Parent> {
  protected override readonly _required = { withImage: ["image"] };

  // GENMHASH:18224C02C9602F2BABF64D0A388EA458:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ImageSourceRegistry>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:76B57EC663ACF4C84783904A16785BE8:05D715DC8091742C689FF5E2B23107B0
  /** The registry's address. */
  withServerUrl(value: string): this {
    return this._set(["serverUrl"], value);
  }

  // GENMHASH:ECB10276F17C554CB9F4E345DEACAC10:E114B30FE6EA20F37BD058C7FA0A1D29
  /** The image's name, with its tag if any. */
  withImage(value: string): this {
    return this._set(["image"], value);
  }

  // GENMHASH:BDD7927A2410B78B52ED6B6FE74303E3:4085E7D4EA752E54F7B52CF41FD3E087
  /** A login for a private container registry. */
  withCredentials(value: models.PrivateRegistryCredentials): this {
    return this._set(["credentials"], value);
  }

  // GENMHASH:DAF2A54921C0114784FBAAC132F40DCA:4868276CE54AE3916B9562212367A491
  /**
   * A login for a private container registry.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCredentials(): builders.PrivateRegistryCredentialsNeedsUsername<builders.PrivateRegistryCredentialsImpl<this>> {
    return this._define(["credentials"], new builders.PrivateRegistryCredentialsImpl({}, this));
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
