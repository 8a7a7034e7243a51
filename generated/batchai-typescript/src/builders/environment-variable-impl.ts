import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withName` comes next. */
export interface EnvironmentVariableNeedsName<Next> {
  /** Its name. */
  withName(value: string): EnvironmentVariableNeedsValue<Next>;
}

/** `withValue` comes next. */
export interface EnvironmentVariableNeedsValue<Next> {
  /** Its value. */
  withValue(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class EnvironmentVariableImpl<Parent> extends Builder<models.EnvironmentVariable, Parent> {
  protected override readonly _required = { withName: ["name"], withValue: ["value"] };

  // GENMHASH:DCC6CFC6D6BC5EA5CA4B701EA1E55B3C:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.EnvironmentVariable>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:1436982E8E117441B235DF1C242C3727:FDDFB91827423EBA2AB962138FC12D77
  /** Its name. */
  withName(value: string): this {
    return this._set(["name"], value);
  }

  // GENMHASH:3956377A66B1ADC3CD213DFEBAE6CEDD:A1A693E641B71C15875064E97D2A5C22
  /** Its value. */
  withValue(value: string): this {
    return this._set(["value"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
