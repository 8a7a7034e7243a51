/** When a request may be sent again, and after how long. Times are in milliseconds. */

import { canBeSentAgain } from "./payload.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing } from "./request.ts";

const IDEMPOTENT = ["GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE", "QUERY"];
const TRANSIENT = [408, 500, 502, 503, 504];
const IDEMPOTENCY_KEYS = ["idempotency-key", "x-idempotency-key", "repeatability-request-id"];
const DELAY_HEADERS = { "retry-after": 1000, "retry-after-ms": 1, "x-ms-retry-after-ms": 1 };
const FIRST_DELAY = 500;
const LONGEST_DELAY = 60_000;

/** Whether a second attempt can do no harm, though the first may have arrived. */
export function isHarmless({ method, settings, headers, tokenOrigin }: Outgoing): boolean {
  return (
    IDEMPOTENT.includes(method) ||
    settings.given.retryAllMethods === true ||
    tokenOrigin !== undefined ||
    IDEMPOTENCY_KEYS.some((name) => headers[name] || settings.headers[name])
  );
}

/** Whether a failure may pass, and the request may be sent again. */
export function mayRetry(outgoing: Outgoing, reply: Reply): boolean {
  if (!canBeSentAgain(outgoing.payload) || asksTooLong(reply)) return false;
  // GitHub reports its secondary rate limit as a 403 with Retry-After.
  const isInvited = reply.status >= 400 && askedDelay(reply.headers) !== undefined;
  const mayPass = TRANSIENT.includes(reply.status) || isInvited;
  return reply.status === 429 || (mayPass && isHarmless(outgoing));
}

/** The time to wait after so many earlier retries, if the service does not say. */
export function backoff(retries: number): number {
  return Math.min(FIRST_DELAY * 2 ** retries * (0.75 + Math.random() / 2), LONGEST_DELAY);
}

/** Whether the wait that a response asks for is longer than a call should take. */
export function asksTooLong(reply: Reply): boolean {
  return (askedDelay(reply.headers) ?? 0) > LONGEST_DELAY;
}

/** The longest wait that a response's headers ask for, if any. */
export function askedDelay(headers: Headers): number | undefined {
  const now = dateOf(headers.get("date") ?? "") || Date.now();
  const delays = Object.entries(DELAY_HEADERS).flatMap(([name, unit]) => {
    const value = headers.get(name) ?? "";
    // A header that was sent twice arrives joined by a comma.
    const texts = [value, ...value.split(",")].filter((text) => text.trim());
    return texts.map((text) => (text.includes(":") ? dateOf(text) - now : Number(text) * unit));
  });
  const known = delays.filter((delay) => !Number.isNaN(delay));
  return known.length ? Math.max(0, ...known) : undefined;
}

/** An HTTP date is in GMT, even in the old form that does not say so. */
function dateOf(text: string): number {
  return Date.parse(/\d\d:\d\d \d{4}\s*$/.test(text) ? `${text} GMT` : text);
}

/** Waits. An aborted signal ends the wait with its reason. */
export function sleep(delay: number, signal: AbortSignal | undefined): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = () => new Promise<void>((done) => (timer = setTimeout(done, Math.ceil(delay))));
  return untilAborted(wait, signal).finally(() => clearTimeout(timer));
}

/** The result of some work, or the reason of a signal that is aborted first. */
export function untilAborted<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = () => reject(signal?.reason);
    signal?.addEventListener("abort", stop, { once: true });
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", stop));
  });
}
