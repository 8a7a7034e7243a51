/** Hands one request to `fetch`, with credentials only where they belong. */

import { credentialNames } from "./auth.ts";
import type { Signature } from "./credentials.ts";
import { ApiConnectionError, ApiTimeoutError, UsageError } from "./errors.ts";
import { filterEntries } from "./json.ts";
import { byteString } from "./media.ts";
import { bodyOf, readChunks } from "./payload.ts";
import { isCredentialName } from "./redaction.ts";
import { Reply } from "./reply.ts";
import { labelOf, type Outgoing } from "./request.ts";
import { isSuccess } from "./responses.ts";
import { checkedHeader } from "./styles.ts";
import { nameOf, overlaid, pairsOf, valueOf, withPairs } from "./urls.ts";

// Specs declare keys as plain header parameters too, so another origin gets only these.
const PUBLIC_HEADER = /^(accept|content-|if-|range|user-agent)/;
const NEVER_SENT = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ConnectionRefused/;
const DEFAULT_TIMEOUT = 60_000;
const LONGEST_TIMER = 2 ** 31 - 1;
const neverSent = new WeakSet<Error>();

/** Whether a request failed before a connection was made. */
export function wasNeverSent(error: Error): boolean {
  return neverSent.has(error);
}

/**
 * Sends a request. With no signature it carries nothing private.
 * Only a success that is to be streamed is left unread.
 */
export async function transmit(outgoing: Outgoing, signature?: Signature): Promise<Reply> {
  const { settings, payload, method } = outgoing;
  const body = payload && bodyOf(payload);
  const headers = headersOf(outgoing, signature);
  const url = urlOf(outgoing, signature).href;
  const { fetch: send = fetch, timeout } = settings.given;
  const watch = new Watch(outgoing);
  const init = {
    method,
    headers,
    signal: watch.signal,
    ...(body !== undefined && { body, duplex: "half" }),
  };
  // `fetch` shows no progress of an upload, so by default that has all the time it needs.
  const limit = timeout ?? (typeof body === "object" ? Infinity : DEFAULT_TIMEOUT);
  let response = await watch.guard(() => send(url, { ...init, redirect: "manual" }), limit);
  if (response.type === "opaqueredirect") {
    requireSafeToFollow(outgoing, headers, signature);
    response = await watch.guard(() => send(url, { ...init, redirect: "follow" }), limit);
  }
  const reply = new Reply(outgoing, response);
  const streams = outgoing.stream && reply.ok && isSuccess(outgoing.operation, reply.status);
  // A stream of events may rightly be silent for long.
  reply.chunks = watch.chunks(response.body, timeout ?? (streams ? Infinity : DEFAULT_TIMEOUT));
  reply.close = () => watch.stop();
  if (!streams) await reply.read();
  return reply;
}

/** A browser hides where a redirect leads. Of all credentials it guards only `Authorization`. */
function requireSafeToFollow(outgoing: Outgoing, headers: object, signature?: Signature): void {
  const isGuarded = (name: string) => PUBLIC_HEADER.test(name) || name === "authorization";
  const isRead = outgoing.method === "GET" || outgoing.method === "HEAD";
  if (isRead && Object.keys(headers).every(isGuarded) && !signature?.query.length) return;
  const label = labelOf(outgoing, outgoing.secrets);
  throw new ApiConnectionError(`${label}: it was redirected, and the browser does not say where.`);
}

/** Ends a transfer when the caller aborts it or the service is silent for too long. */
class Watch {
  readonly signal: AbortSignal;
  readonly #outgoing: Outgoing;
  readonly #stopper = new AbortController();

  constructor(outgoing: Outgoing) {
    const { signal } = outgoing.arguments;
    this.#outgoing = outgoing;
    this.signal = signal ? AbortSignal.any([signal, this.#stopper.signal]) : this.#stopper.signal;
  }

  stop(): void {
    this.#stopper.abort(new UsageError("This body was closed while it was being read."));
  }

  async guard<T>(step: () => Promise<T>, limit: number): Promise<T> {
    this.signal.throwIfAborted();
    const timer = limit > LONGEST_TIMER ? undefined : setTimeout(() => this.#timeOut(), limit);
    try {
      return await step();
    } catch (error) {
      throw this.#failure(error);
    } finally {
      clearTimeout(timer);
    }
  }

  async *chunks(body: Response["body"], limit: number): AsyncGenerator<Uint8Array, void> {
    const source = readChunks(body);
    try {
      for (;;) {
        const { done, value } = await this.guard(() => source.next(), limit);
        if (done) return;
        yield value;
      }
    } finally {
      await source.return();
    }
  }

  #timeOut(): void {
    const label = labelOf(this.#outgoing, this.#outgoing.secrets);
    this.#stopper.abort(new ApiTimeoutError(`${label}: no answer in time.`));
  }

  /** The first error is not kept as the cause, since it may hold the whole request. */
  #failure(error: unknown): unknown {
    if (this.signal.aborted) return this.signal.reason;
    const { secrets } = this.#outgoing;
    const label = labelOf(this.#outgoing, secrets);
    const { message, code, cause } = Object(error);
    // An upload may have been read before.
    if ((cause ?? error) instanceof UsageError) return cause ?? error;
    const words = new Set([message, code, cause?.code, cause?.message].filter(Boolean));
    const text = secrets.hide([...words].join(": "));
    const failure = new ApiConnectionError(`${label}: ${text}`);
    if (NEVER_SENT.test(text)) neverSent.add(failure);
    return failure;
  }
}

function headersOf(outgoing: Outgoing, signature?: Signature): Record<string, string> {
  const { settings, payload, secrets } = outgoing;
  secrets.addHeaders(settings.headers);
  secrets.addHeaders(filterEntries(outgoing.headers, isCredentialName));
  let headers: Record<string, string> = { accept: outgoing.accept };
  // In a browser, our own User-Agent would need the service's leave.
  if (!("document" in globalThis)) headers["user-agent"] = settings.service.userAgent;
  if (signature) {
    headers = { ...headers, ...settings.headers, ...signature.headers, ...outgoing.headers };
    const cookies = [
      ...(headers["cookie"] ?? "").split(";"),
      ...outgoing.cookies,
      ...signature.cookies,
    ];
    const cookie = cookies
      .map((each) => each.trim())
      .filter(Boolean)
      .join("; ");
    if (cookie) headers["cookie"] = checkedHeader("Cookie", cookie);
  } else {
    const isForToken = outgoing.url.origin === outgoing.tokenOrigin;
    const own = filterEntries(outgoing.headers, (name) => isForToken || PUBLIC_HEADER.test(name));
    headers = { ...headers, ...own };
  }
  if (payload) headers["content-type"] = payload.mediaType;
  return Object.fromEntries(Object.entries(headers).map(([k, v]) => [k, byteString(v)]));
}

function urlOf({ url, operation, settings, secrets }: Outgoing, signature?: Signature): URL {
  const pairs = pairsOf(url);
  const params = (operation.params ?? []).filter((param) => param.location === "query");
  if (signature) {
    // Where the key is a parameter too, a value given to the call goes first.
    const given = params.map((param) => param.name).filter((name) => url.searchParams.has(name));
    const keys = signature.query.filter((pair) => !given.includes(nameOf(pair)));
    return withPairs(url, overlaid(pairs, keys));
  }
  // A server that builds a link from the request's own query copies the key too.
  const names = credentialNames(settings.service, "query");
  names.push(...params.filter((param) => param.secret).map((param) => param.name));
  const isOurKey = (pair: string) => names.includes(nameOf(pair)) && secrets.has(valueOf(pair));
  return withPairs(
    url,
    pairs.filter((pair) => !isOurKey(pair)),
  );
}
