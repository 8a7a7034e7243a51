import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withAdminUserName` comes next. */
export interface UserAccountSettingsNeedsAdminUserName<Next> {
  /** The login name. */
  withAdminUserName(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class UserAccountSettingsImpl<Parent> extends Builder<models.UserAccountSettings, Parent> {
  protected override readonly _required = { withAdminUserName: ["adminUserName"] };

  // GENMHASH:DFAB21A875AD4F778DD1CD1850412087:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.UserAccountSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:B8AEA816D9D2B62727BBC14062936815:482E4C2707AE7ECCC61DA83AD19FD7B5
  /** The login name. */
  withAdminUserName(value: string): this {
    return this._set(["adminUserName"], value);
  }

  // GENMHASH:12F172429A729ED2DD623B7919B947FE:8F60B503E7400B14AD7DBA7FA7264521
  /** The public key to accept. */
  withAdminUserSshPublicKey(value: string): this {
    return this._set(["adminUserSshPublicKey"], value);
  }

  // GENMHASH:E3AC4108FE70039137C4FE7028ADD118:F8A2F51382693DE4133F0FE1CCF0FDAF
  /** The password to accept. */
  withAdminUserPassword(value: string): this {
    return this._set(["adminUserPassword"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
