import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withUserAccountSettings` comes next. */
export interface SshConfigurationNeedsUserAccountSettings<Next> {
  /** The administrator of each machine. Give a key, a password or both. */
  withUserAccountSettings(value: models.UserAccountSettings): Next;

  /**
   * The administrator of each machine. Give a key, a password or both.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineUserAccountSettings(): builders.UserAccountSettingsNeedsAdminUserName<builders.UserAccountSettingsImpl<Next>>;
}

/** Defines an object, which `attach()` hands to its parent. */
export class SshConfigurationImpl<Parent> extends Builder<models.SshConfiguration, Parent> {
  protected override readonly _required = { withUserAccountSettings: ["userAccountSettings"] };

  // GENMHASH:50D59D7D3ECD41969390A4D79F9C16D4:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.SshConfiguration>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:FD8FDC6FA0BE038759DC4D8C576BF8EC:E8C7EF58A8D171ABC06CCB69356361CA
  /** The address ranges let in; all unless set. */
  withPublicIpsToAllow(value: string[]): this {
    return this._set(["publicIPsToAllow"], value);
  }

  // GENMHASH:454718EFB319FBAE1E2010D4FA01C4AB:12EEBD0C2ACEF2668C49615C160685C0
  /** The administrator of each machine. Give a key, a password or both. */
  withUserAccountSettings(value: models.UserAccountSettings): this {
    return this._set(["userAccountSettings"], value);
  }

  // GENMHASH:3B808EF610E17C6C70369C249160651A:EA3F8F1B18D5FE646187E3EC2F27D8E7
  /**
   * The administrator of each machine. Give a key, a password or both.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineUserAccountSettings(): builders.UserAccountSettingsNeedsAdminUserName<builders.UserAccountSettingsImpl<this>> {
    return this._define(["userAccountSettings"], new builders.UserAccountSettingsImpl({}, this));
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
