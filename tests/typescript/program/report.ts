/** A reporter for `node --test`: a line of JSON for each test, with why it failed or was skipped. */

import type { TestEvent } from "node:test/reporters";
import { inspect } from "node:util";

export default async function* report(events: AsyncIterable<TestEvent>) {
  for await (const { type, data } of events) {
    if (type === "test:pass") yield `${JSON.stringify([data.name, data.skip || ""])}\n`;
    if (type === "test:fail") yield `${JSON.stringify([data.name, inspect(data.details.error)])}\n`;
  }
}
