import type * as models from "../models/index.ts";
import * as resources from "../resources/index.ts";
import { Builder } from "../runtime/index.ts";
import type { CallOptions } from "../runtime/index.ts";

/** Collects changes, which `apply()` sends. */
export class WorkspaceUpdateImpl extends Builder<models.WorkspaceUpdateParameters, resources.WorkspaceRef> {
  protected override readonly _partial = true;

  // GENMHASH:2C59B8D558115B20E0B540F979273BDC:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.WorkspaceUpdateParameters>, parent: resources.WorkspaceRef) {
    super(inner, parent);
  }

  // GENMHASH:D11FB02371FCD3A338AC92110AE4DD55:8E63BE2493F43DA382818A9FB8863A19
  /** Labels of your own choosing. */
  withTags(value: { [key: string]: string }): this {
    return this._set(["tags"], value);
  }

  // GENMHASH:ED855D3CDA796E397A48B58E94EFB7C1:09C869D83ED266AA4AE2A8E6CAB3F86B
  /**
   * Labels of your own choosing.
   *
   * Sets one entry.
   */
  withTag(key: string, value: string): this {
    return this._put(["tags"], key, value);
  }

  // GENMHASH:0DE9CB004A47CCF6A5C2E2F257834832:F1878CEF8F8567EB4FAE4B2433A7353D
  /** Change a workspace's tags. */
  async apply(options: CallOptions = {}): Promise<resources.Workspace> {
    const answer = await this._sender._api.workspaces.update(
      ...this.parent._path(2),
      { ...options, body: this._changes() },
    );
    return resources.Workspace._updated(this.parent, answer);
  }
}
