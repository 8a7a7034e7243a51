import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withImageSourceRegistry` comes next. */
export interface ContainerSettingsNeedsImageSourceRegistry<Next> {
  /** A container image and where to pull it from. */
  withImageSourceRegistry(value: models.ImageSourceRegistry): Next;

  /**
   * A container image and where to pull it from.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineImageSourceRegistry(): builders.ContainerImageSettingsNeedsImage<builders.ContainerImageSettingsImpl<Next>>;
}

/** Defines an object, which `attach()` hands to its parent. */
export class ContainerSettingsImpl<Parent> extends Builder<models.ContainerSettings, Parent> {
  protected override readonly _required = { withImageSourceRegistry: ["imageSourceRegistry"] };

  // GENMHASH:BA04013BB3046BD858903841BA87895B:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ContainerSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:555A6670312ACF1B809A1C4807A2CC36:3E8820A122E726205D45981D7E7E952F
  /** A container image and where to pull it from. */
  withImageSourceRegistry(value: models.ImageSourceRegistry): this {
    return this._set(["imageSourceRegistry"], value);
  }

  // GENMHASH:2ED5029EE09A4BDE8197FB5C51329D8C:7B28C0981F424E8988719BE78A0AAE0B
  /**
   * A container image and where to pull it from.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineImageSourceRegistry(): builders.ContainerImageSettingsNeedsImage<builders.ContainerImageSettingsImpl<this>> {
    return this._define(["imageSourceRegistry"], new builders.ContainerImageSettingsImpl({}, this));
  }

  // GENMHASH:79A830F56CA875440839F38CA0115916:394CB1C6B760BD30CCE9D55CAD40707E
  /** How much shared memory it gets, such as `64m`. */
  withShmSize(value: string): this {
    return this._set(["shmSize"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
