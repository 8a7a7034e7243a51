/** Sees one request through its retries and redirects. */

import { Authenticator, missingCredentials } from "./credentials.ts";
import { ApiConnectionError, SdkError, UnexpectedResponseError } from "./errors.ts";
import { debug } from "./log.ts";
import { canBeSentAgain } from "./payload.ts";
import type { Reply } from "./reply.ts";
import { followUp, type Outgoing } from "./request.ts";
import { apiError, isSuccess } from "./responses.ts";
import { askedDelay, asksTooLong, backoff, isHarmless, mayRetry, sleep } from "./retries.ts";
import { transmit, wasNeverSent } from "./transport.ts";
import { httpUrl, resolveLink, shown } from "./urls.ts";

const MOST_REDIRECTS = 20;
const DEFAULT_RETRIES = 3;

/** The successful response to a request. Any other throws an ApiError. */
export async function send(outgoing: Outgoing): Promise<Reply> {
  const reply = await exchange(outgoing);
  const isStopped = reply.isRedirect && !isTheAnswer(outgoing, reply.status);
  if (!isStopped && isSuccess(outgoing.operation, reply.status)) return reply;
  throw apiError(outgoing, reply, undefined, advice(outgoing, reply));
}

/** The last response to a request, whatever its status. */
export async function exchange(outgoing: Outgoing): Promise<Reply> {
  const redirects: number[] = [];
  let reply = await attempts(outgoing);
  for (let hop = redirected(outgoing, reply); hop; hop = redirected(hop, reply)) {
    if (redirects.push(reply.status) > MOST_REDIRECTS) {
      throw apiError(hop, reply, UnexpectedResponseError, "Too many redirects.");
    }
    const delay = askedDelay(reply.headers);
    if (delay) await pause(hop, delay);
    reply = await attempts(hop);
  }
  reply.redirects = redirects;
  outgoing.arguments.onResponse?.({ status: reply.status, headers: reply.headers });
  return reply;
}

async function attempts(outgoing: Outgoing): Promise<Reply> {
  const { settings, payload } = outgoing;
  const isTrusted = !outgoing.tokenOrigin && settings.trusts(outgoing.url, outgoing.home);
  const { maxRetries = DEFAULT_RETRIES } = settings.given;
  const authenticator = new Authenticator(outgoing, attempts);
  for (let retries = 0; ;) {
    const hasRetries = retries < maxRetries;
    const signature = isTrusted ? await authenticator.sign() : undefined;
    debug(outgoing, "sending");
    const reply = await transmit(outgoing, signature).catch((error: unknown) => {
      debug(outgoing, error instanceof SdkError ? error.name : "aborted");
      const mayPass = error instanceof ApiConnectionError && hasRetries && canBeSentAgain(payload);
      if (!mayPass || !(isHarmless(outgoing) || wasNeverSent(error))) throw error;
    });
    if (reply) debug(outgoing, String(reply.status));
    if (reply?.status === 401 && authenticator.challenged(reply) && canBeSentAgain(payload))
      continue;
    if (reply && (!hasRetries || isSuccess(outgoing.operation, reply.status))) return reply;
    if (reply && !mayRetry(outgoing, reply)) return reply;
    const delay = (reply && askedDelay(reply.headers)) ?? backoff(retries);
    retries += 1;
    debug(outgoing, `retry ${retries} of ${maxRetries} in ${Math.round(delay)} ms`);
    await pause(outgoing, delay);
  }
}

function pause(outgoing: Outgoing, delay: number): Promise<void> {
  outgoing.allow?.(delay);
  return sleep(delay, outgoing.arguments.signal);
}

/** The request that a redirect asks for, if it should and safely can be made. */
function redirected(outgoing: Outgoing, reply: Reply): Outgoing | undefined {
  if (!reply.isRedirect || isTheAnswer(outgoing, reply.status)) return undefined;
  const url = targetOf(reply);
  if (!url || asksTooLong(reply) || refusal(outgoing, reply.status, url)) return undefined;
  return asksForGet(outgoing, reply.status) ? followUp(outgoing, url) : { ...outgoing, url };
}

function isRead({ method }: Outgoing): boolean {
  return method === "GET" || method === "HEAD";
}

function asksForGet(outgoing: Outgoing, status: number): boolean {
  return (status === 302 || status === 303) && !isRead(outgoing);
}

function targetOf(reply: Reply): URL | undefined {
  return httpUrl(reply.headers.get("location") ?? "", reply.request.url);
}

/** Why a request must not be sent again to where a redirect points, if so. */
function refusal(outgoing: Outgoing, status: number, url: URL): string {
  if (asksForGet(outgoing, status)) {
    // The GET would look like success even if nothing was written. But a 303 that the spec
    // lists is the operation's own way to say "done, and the result is here".
    if (status === 303 && status in (outgoing.operation.responses ?? {})) return "";
    return "it would turn a write into a GET; check whether the write took effect";
  }
  if (isRead(outgoing)) return "";
  if (!outgoing.settings.trusts(url, outgoing.home)) {
    return "it leads to another origin; change baseUrl, or add to trustedOrigins";
  }
  return canBeSentAgain(outgoing.payload) ? "" : "the body cannot be sent twice";
}

/** Whether a redirect is all that an operation gives, as a sign-in's is. */
function isTheAnswer({ operation: { responses = {} }, stream }: Outgoing, status: number): boolean {
  const onlyRedirects = Object.keys(responses).every((key) => key.startsWith("3"));
  return (status in responses || "3XX" in responses) && onlyRedirects && !stream;
}

/** What the client can tell about an error that the service cannot. */
function advice(outgoing: Outgoing, reply: Reply): string {
  if (asksTooLong(reply)) {
    return `The service asks to wait ${Math.round((askedDelay(reply.headers) ?? 0) / 1000)} s.`;
  }
  if (reply.isRedirect) {
    const target = targetOf(reply);
    if (!target) return "The redirect was not followed: its URL is not valid.";
    const place = outgoing.secrets.hide(shown(target));
    return `The redirect to ${place} was not followed: ${refusal(outgoing, reply.status, target)}.`;
  }
  if (reply.status !== 401 && reply.status !== 403) return "";
  return outgoing.settings.trusts(reply.request.url, outgoing.home)
    ? missingCredentials(outgoing)
    : "No credentials went to this origin, as it is not in trustedOrigins.";
}

/** Where a link in a response leads. `asUri` resolves it as a browser would. */
export function follow(outgoing: Outgoing, reply: Reply, link: string, asUri = false): URL {
  const current = reply.request.url;
  const url = asUri ? httpUrl(link, current) : resolveLink(link, outgoing.home, current);
  if (url) return url;
  const remark = "The response links to something that is not an HTTP URL.";
  throw apiError(outgoing, reply, UnexpectedResponseError, remark);
}
