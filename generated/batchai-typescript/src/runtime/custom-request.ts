/** Requests that the API's description does not list. */

import { UsageError } from "./errors.ts";
import { send } from "./exchange.ts";
import { copyOf, type JsonObject } from "./json.ts";
import { BINARY, JSON_TYPE } from "./media.ts";
import type { Operation } from "./operation.ts";
import type { CallOptions, Settings } from "./options.ts";
import { isContent } from "./payload.ts";
import { argumentsOf, prepare } from "./request.ts";
import { absoluteUrl, overlaid, pairsOf, withPairs } from "./urls.ts";

/** The options of `client.request`. */
export interface RequestOptions extends CallOptions {
  query?: Readonly<JsonObject> | undefined;
  /** Added to the client's. */
  headers?: Readonly<Record<string, string | undefined>> | undefined;
  /** Data to send as JSON; or text, bytes, a file or a stream. */
  body?: unknown;
  /** The body's media type. By default JSON, or binary for bytes. */
  contentType?: string | undefined;
}

/** Sends a request to a path below the client's base URL, or to a whole URL. */
export async function customRequest(
  settings: Settings,
  method: string,
  path: string,
  { query, headers, ...options }: RequestOptions,
): Promise<Response> {
  if (!/^[a-z][\w-]*$/i.test(method)) {
    throw new UsageError(`${JSON.stringify(method)} is not an HTTP method.`);
  }
  const isUrl = /^https?:\/\//i.test(path);
  const operation: Operation = {
    method: method.toUpperCase(),
    // Braces would be read as a template's placeholders.
    path: isUrl ? "" : path.replace(/[{}]/g, encodeURIComponent),
    options: { body: ["body"], contentType: ["content type"] },
    body: { mediaType: isContent(options.body) ? BINARY : JSON_TYPE, raw: true },
    security: null,
  };
  const outgoing = prepare(settings, operation, {
    ...argumentsOf(operation, [], options, settings),
    query: { ...settings.query, ...(copyOf(query) as JsonObject) },
    header: headers instanceof Headers ? Object.fromEntries(headers) : { ...headers },
  });
  if (isUrl) {
    const url = absoluteUrl(path, "The URL");
    if (!settings.trusts(url, outgoing.home)) {
      throw new UsageError(
        `${url.origin} is not the service. To send it the client's credentials, add it to ` +
          "trustedOrigins.",
      );
    }
    outgoing.url = withPairs(url, overlaid(pairsOf(url), pairsOf(outgoing.url)));
  }
  const reply = await send(outgoing);
  return new Response(reply.content.length ? (reply.content as BodyInit) : null, reply);
}
