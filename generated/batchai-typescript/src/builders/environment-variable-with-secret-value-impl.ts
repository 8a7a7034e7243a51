import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withName` comes next. */
export interface EnvironmentVariableWithSecretValueNeedsName<Next> {
  /** Its name. */
  withName(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class EnvironmentVariableWithSecretValueImpl<Parent> extends Builder<models.EnvironmentVariableWithSecretValue, Parent> {
  protected override readonly _required = { withName: ["name"] };

  // GENMHASH:1CB3856A7C32A6241F782E8C72B2B54E:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.EnvironmentVariableWithSecretValue>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:1436982E8E117441B235DF1C242C3727:FDDFB91827423EBA2AB962138FC12D77
  /** Its name. */
  withName(value: string): this {
    return this._set(["name"], value);
  }

  // GENMHASH:3956377A66B1ADC3CD213DFEBAE6CEDD:A1A693E641B71C15875064E97D2A5C22
  /** The value itself. */
  withValue(value: string): this {
    return this._set(["value"], value);
  }

  // GENMHASH:DD14E1F2A16A96510B0ACFDF0BA0FE23:155A17B5516335793B3A4314AB457011
  /** The value, kept in a vault. */
  withValueSecretReference(value: models.KeyVaultSecretReference): this {
    return this._set(["valueSecretReference"], value);
  }

  // GENMHASH:86C6D6BB1FE25E2DBDBC686A2A5604A1:609BAA0941A6463936429B23F2641769
  /**
   * The value, kept in a vault.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineValueSecretReference(): builders.KeyVaultSecretReferenceNeedsSourceVault<builders.KeyVaultSecretReferenceImpl<this>> {
    return this._define(
      ["valueSecretReference"],
      new builders.KeyVaultSecretReferenceImpl({}, this),
    );
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
