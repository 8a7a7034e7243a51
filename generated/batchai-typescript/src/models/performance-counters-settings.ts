import type * as models from "./index.ts";

/** Where nodes report their load. */
export interface PerformanceCountersSettings {
  /** An Application Insights component and the key to it. */
  appInsightsReference: models.AppInsightsReference;
}
