import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** Defines an object, which `attach()` hands to its parent. */
export class NodeSetupImpl<Parent> extends Builder<models.NodeSetup, Parent> {
  // GENMHASH:0891F3B4BEAF48C1F1BEF4EA9DB8DED1:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.NodeSetup>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:6B650CF85E6066A892C53CFA0C1ECB84:BCD1C1339D01501D0C835E5A13A23322
  /** A command that a node runs whenever it boots. */
  withSetupTask(value: models.SetupTask): this {
    return this._set(["setupTask"], value);
  }

  // GENMHASH:F6635FF297F96A89E563B3CAC3506CB2:8786EDA62B4C5C58BB944BFEF46ED56B
  /**
   * A command that a node runs whenever it boots.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineSetupTask(): builders.SetupTaskNeedsCommandLine<builders.SetupTaskImpl<this>> {
    return this._define(["setupTask"], new builders.SetupTaskImpl({}, this));
  }

  // GENMHASH:F8FDE217BA8050E4A9B231DCD801F94B:124B2E9211AA57301510E247D7212474
  /** The storage to mount on each node. */
  withMountVolumes(value: models.MountVolumes): this {
    return this._set(["mountVolumes"], value);
  }

  // GENMHASH:DCD7992CAC47861B1A68C2B774A27902:172C0376C33C26062DE0A68C6EB37726
  /**
   * The storage to mount on each node.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineMountVolumes(): builders.MountVolumesImpl<this> {
    return this._define(["mountVolumes"], new builders.MountVolumesImpl({}, this));
  }

  // GENMHASH:43CAA90565BB65D7C660FF21D473B979:A2BBA28BC424255A393790995A20116E
  /** Where nodes report their load. */
  withPerformanceCountersSettings(value: models.PerformanceCountersSettings): this {
    return this._set(["performanceCountersSettings"], value);
  }

  // GENMHASH:B4D836CED423F716AA516D7C4341E865:F785AC2EBDBD888444105995A0C29B5D
  /**
   * Where nodes report their load.
   *
   * Starts its definition; `attach()` comes back here.
   */
  definePerformanceCountersSettings(): builders.PerformanceCountersSettingsNeedsAppInsightsReference<builders.PerformanceCountersSettingsImpl<this>> {
    return this._define(
      ["performanceCountersSettings"],
      new builders.PerformanceCountersSettingsImpl({}, this),
    );
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
