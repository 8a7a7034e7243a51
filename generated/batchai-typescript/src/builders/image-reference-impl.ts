import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withPublisher` comes next. */
export interface ImageReferenceNeedsPublisher<Next> {
  /** Who publishes it. */
  withPublisher(value: string): ImageReferenceNeedsOffer<Next>;
}

/** `withOffer` comes next. */
export interface ImageReferenceNeedsOffer<Next> {
  /** Its product line. */
  withOffer(value: string): ImageReferenceNeedsSku<Next>;
}

/** `withSku` comes next. */
export interface ImageReferenceNeedsSku<Next> {
  /** Its edition. */
  withSku(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class ImageReferenceImpl<Parent> extends Builder<models.ImageReference, Parent> {
  protected override readonly _required = {
    withPublisher: ["publisher"],
    withOffer: ["offer"],
    withSku: ["sku"],
  };

  // GENMHASH:CD41439AF3044E61A3FBB9DFB9BC43B3:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ImageReference>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:2909A96037D738145DEE7CABE092B1B5:79E6F8D039FC9E1B79105C70B1AB0A32
  /** Who publishes it. */
  withPublisher(value: string): this {
    return this._set(["publisher"], value);
  }

  // GENMHASH:D422269FD5F6D18D0CD5CE5191071A60:80043C4463A41FEF7B4FB360B4485998
  /** Its product line. */
  withOffer(value: string): this {
    return this._set(["offer"], value);
  }

  // GENMHASH:6D10C556D294FD3A101B64FEDA82D2BD:CD7B6464A6F399AF182CFC64149B3E8E
  /** Its edition. */
  withSku(value: string): this {
    return this._set(["sku"], value);
  }

  // GENMHASH:054DAFD130172A6120A3E85BEA726B8B:ABF82AFCD9CC968BAFB9B20FB1BEACB3
  /** Its release. */
  withVersion(value: string): this {
    return this._set(["version"], value);
  }

  // GENMHASH:8C7BF8759CA193D5978160E9ACC5AB9D:7CEC1AF41349A67FD49F911DAFF5F780
  /** The resource id of your own image, built on this one. */
  withVirtualMachineImageId(value: string): this {
    return this._set(["virtualMachineImageId"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
