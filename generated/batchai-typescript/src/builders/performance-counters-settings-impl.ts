import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withAppInsightsReference` comes next. */
export interface PerformanceCountersSettingsNeedsAppInsightsReference<Next> {
  /** An Application Insights component and the key to it. */
  withAppInsightsReference(value: models.AppInsightsReference): Next;

  /**
   * An Application Insights component and the key to it.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineAppInsightsReference(): builders.AppInsightsReferenceNeedsComponent<builders.AppInsightsReferenceImpl<Next>>;
}

/** Defines an object, which `attach()` hands to its parent. */
export class PerformanceCountersSettingsImpl<Parent> extends Builder<models.PerformanceCountersSettings, Parent> {
  protected override readonly _required = { withAppInsightsReference: ["appInsightsReference"] };

  // GENMHASH:7EE85E11518BBA89F23C1393E8E9909C:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.PerformanceCountersSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:3F22051BEFF76DE4EE08B7F6DE68503D:C07CC11C385C5272E6DEB3C889756FBC
  /** An Application Insights component and the key to it. */
  withAppInsightsReference(value: models.AppInsightsReference): this {
    return this._set(["appInsightsReference"], value);
  }

  // GENMHASH:14B2FB2F0133DFD8FB6B59295AD3B18A:70E508B31F9AAB2243ABCD96F8F05BE4
  /**
   * An Application Insights component and the key to it.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineAppInsightsReference(): builders.AppInsightsReferenceNeedsComponent<builders.AppInsightsReferenceImpl<this>> {
    return this._define(["appInsightsReference"], new builders.AppInsightsReferenceImpl({}, this));
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
