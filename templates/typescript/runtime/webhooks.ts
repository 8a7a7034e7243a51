/** Turns a request that the service has sent into its event. */

import { variable } from "./environment.ts";
import { WebhookError } from "./errors.ts";
import { isArray, isNothing, parseJson } from "./json.ts";
import { essence, FORM } from "./media.ts";
import { checkSignature, type Signing } from "./signatures.ts";

/** A request's body, exactly as it came. */
export type WebhookBody = string | Uint8Array | ArrayBuffer;

/** A request's headers, as `fetch` or Node gives them. */
export type WebhookHeaders =
  | Iterable<readonly [string, string]>
  | Readonly<Record<string, string | readonly string[] | undefined>>;

export interface UnwrapOptions {
  /** The signing secret, or several while it is being rotated. */
  secret?: string | readonly string[] | undefined;
  /** How many milliseconds a signed timestamp may be off. The default is five minutes. */
  tolerance?: number | undefined;
}

/** What an API's webhooks share. */
export interface Receiver {
  signing: Signing;
  /** The environment variable that holds the secret. */
  variable: string;
  /** Whether a payload may be something else than JSON or a form. */
  takesBytes: boolean;
}

/** The payload of a request whose signature holds. */
export async function unwrapWebhook<Event>(
  receiver: Receiver,
  body: WebhookBody,
  headers: WebhookHeaders,
  { secret = variable(receiver.variable), tolerance = 300_000 }: UnwrapOptions,
): Promise<Event> {
  const [content, byName] = [bytesOf(body), lowerCased(headers)];
  // Anyone could sign with an empty key.
  const secrets = [secret].flat().filter((each): each is string => Boolean(each?.trim()));
  if (!secrets.length) {
    throw new WebhookError(`There is no secret. Pass one, or set ${receiver.variable}.`);
  }
  await checkSignature(receiver.signing, content, byName, secrets, tolerance);
  const data = dataOf(new TextDecoder().decode(content), byName.get("content-type") ?? "");
  if (data !== undefined) return data as Event;
  if (receiver.takesBytes) return content as Event;
  throw new WebhookError("The body is signed, but it is not JSON.");
}

/** A copy, so that what is read is what was checked. */
function bytesOf(body: unknown): Uint8Array<ArrayBuffer> {
  if (typeof body === "string") return new TextEncoder().encode(body);
  if (body instanceof ArrayBuffer) return new Uint8Array(body.slice(0));
  if (body instanceof Uint8Array) return new Uint8Array(body);
  throw new WebhookError("The signature is of the body's bytes. Pass those, not parsed data.");
}

function lowerCased(headers: WebhookHeaders): Map<string, string> {
  const pairs = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
  return new Map(
    pairs
      .filter(([, value]) => !isNothing(value))
      .map(([name, value]) => [name.toLowerCase(), isArray(value) ? value.join() : String(value)]),
  );
}

function dataOf(text: string, contentType: string): unknown {
  const data = parseJson(text);
  if (data !== undefined || essence(contentType) !== FORM || !text.includes("=")) return data;
  const form = new URLSearchParams(text);
  const names = [...new Set(form.keys())];
  // GitHub and Slack send their JSON as a form's one field.
  if (names.join() === "payload") return parseJson(form.get("payload") ?? "");
  const valueOf = (all: string[]) => (all.length > 1 ? all : all[0]);
  return Object.fromEntries(names.map((name) => [name, valueOf(form.getAll(name))]));
}
