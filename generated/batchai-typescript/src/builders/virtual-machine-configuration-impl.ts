import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** Defines an object, which `attach()` hands to its parent. */
export class VirtualMachineConfigurationImpl<Parent> extends Builder<models.VirtualMachineConfiguration, Parent> {
  // GENMHASH:D7E677C6BEA3EEC88A70FCE2C8836D11:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.VirtualMachineConfiguration>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:0F350A1ED3FC1C599CDFCB8EED733A3A:035964C37AE38FE0DBC5E23B1A1FEDC8
  /** An operating system image. */
  withImageReference(value: models.ImageReference): this {
    return this._set(["imageReference"], value);
  }

  // GENMHASH:E3244F40DBD79DB5BBA66F10C1181CF2:3A3BF77A0104BC9EEACA1ED396705590
  /**
   * An operating system image.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineImageReference(): builders.ImageReferenceNeedsPublisher<builders.ImageReferenceImpl<this>> {
    return this._define(["imageReference"], new builders.ImageReferenceImpl({}, this));
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
