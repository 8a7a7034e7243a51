/** The debug log of a client that has a `logger`. */

import { labelOf, type Outgoing } from "./request.ts";

/** Logs what happened to a request. Its query, headers and body are never shown. */
export function debug(outgoing: Outgoing, event: string): void {
  const { settings, secrets } = outgoing;
  settings.given.logger?.debug(`${labelOf(outgoing, secrets)}: ${secrets.hide(event)}`);
}
