import type * as models from "../models/index.ts";
import * as resources from "../resources/index.ts";
import { Builder } from "../runtime/index.ts";
import type { CallOptions, Poller } from "../runtime/index.ts";

/** `withLocation` comes next. */
export interface WorkspaceNeedsLocation<Next> {
  /** The region that hosts it. */
  withLocation(value: string): Next;
}

/** Defines a resource, which `create()` sends. */
export class WorkspaceImpl extends Builder<models.WorkspaceCreateParameters, resources.ResourceGroupRef> {
  protected override readonly _required = { withLocation: ["location"] };

  // GENMHASH:E208A8B9AABB2F7ABE7457C7033AEE47:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(
    inner: Partial<models.WorkspaceCreateParameters>,
    parent: resources.ResourceGroupRef,
  ) {
    super(inner, parent);
  }

  // GENMHASH:34BD1F72AA75332C57DBF1BFB6635658:8146DC4B222045A36D7C082078AA7A1F
  /** The region that hosts it. */
  withLocation(value: string): this {
    return this._set(["location"], value);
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

  // GENMHASH:23374EDCAF6C87F5E3F25473B445ED55:BE5C251C3ECBD331943AD457EBA47D44
  /** Sends the definition, and waits for the operation to end. */
  async create(options: CallOptions = {}): Promise<resources.Workspace> {
    const collection = this._collection(resources.WorkspaceCollection);
    return collection.create(this._key[0], this._body(), options);
  }

  // GENMHASH:12A620271B41C30C9E21482FE9ABBC81:B5FB1890CC94C1B473EB6FB5FDA26A49
  /** Sends the definition, and gives a poller. */
  async beginCreate(options: CallOptions = {}): Promise<Poller<resources.Workspace>> {
    const collection = this._collection(resources.WorkspaceCollection);
    return collection.beginCreate(this._key[0], this._body(), options);
  }
}
