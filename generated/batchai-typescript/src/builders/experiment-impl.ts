import * as resources from "../resources/index.ts";
import { Builder } from "../runtime/index.ts";
import type { CallOptions, Poller } from "../runtime/index.ts";

/** Defines a resource, which `create()` sends. */
export class ExperimentImpl extends Builder<object, resources.WorkspaceRef> {
  // GENMHASH:2C7C07FC10FF69EBB5F77ACE547D3914:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<object>, parent: resources.WorkspaceRef) {
    super(inner, parent);
  }

  // GENMHASH:F8D7A8AAB6296D392F56E0E1F1D3DA2C:644AC765FE14188AC11F9440E70DCE3E
  /** Sends the definition, and waits for the operation to end. */
  async create(options: CallOptions = {}): Promise<resources.Experiment> {
    const collection = this._collection(resources.ExperimentCollection);
    return collection.create(this._key[0], options);
  }

  // GENMHASH:B56194008437222BB6BFE2917601C502:0B8942A116053DDBE37818CCF16C5827
  /** Sends the definition, and gives a poller. */
  async beginCreate(options: CallOptions = {}): Promise<Poller<resources.Experiment>> {
    const collection = this._collection(resources.ExperimentCollection);
    return collection.beginCreate(this._key[0], options);
  }
}
