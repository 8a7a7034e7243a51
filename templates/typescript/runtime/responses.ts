/** Reads a response as a result or as an error. */

import { codeAndMessage, details } from "./error-messages.ts";
import * as errors from "./errors.ts";
import { isArray, isObject } from "./json.ts";
import { essence, fromBase64, isJson, isText, JSON_TYPE } from "./media.ts";
import type { Contents, Kind, Operation } from "./operation.ts";
import type { Secrets } from "./redaction.ts";
import type { Reply } from "./reply.ts";
import { labelOf, type Outgoing } from "./request.ts";

const LONGEST_MESSAGE = 1000;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const BY_STATUS: Record<number, typeof errors.ApiError> = {
  400: errors.BadRequestError,
  401: errors.AuthenticationError,
  403: errors.PermissionDeniedError,
  404: errors.NotFoundError,
  409: errors.ConflictError,
  412: errors.PreconditionFailedError,
  422: errors.UnprocessableEntityError,
  429: errors.RateLimitError,
};

function rangeOf(status: number): string {
  return `${Math.floor(status / 100)}XX`;
}

export function isSuccess({ responses = {}, errors = {} }: Operation, status: number): boolean {
  if (status in responses || status in errors) return status in responses;
  return rangeOf(status) === "2XX" || rangeOf(status) in responses;
}

function declared(table: Operation["responses"] = {}, status: number): Contents | undefined {
  const key = [status, rangeOf(status), "default"].find((each) => each in table);
  return key === undefined ? undefined : table[key];
}

/** Whether the spec allows for this success, as it does if it lists none at all. */
export function isListed({ responses }: Operation, status: number): boolean {
  return !responses || declared(responses, status) !== undefined;
}

/** What a success holds. An undeclared one is taken for the nearest with a body. */
export function successContents(operation: Operation, status: number): Contents {
  if (isListed(operation, status)) return declared(operation.responses, status) ?? null;
  const [nearest] = Object.entries(operation.responses ?? {})
    .filter(([key, contents]) => Number(key) < 300 && contents)
    .sort(([a], [b]) => Math.abs(Number(a) - status) - Math.abs(Number(b) - status));
  return nearest?.[1] ?? null;
}

/** The declared media type that best fits the one received, and its kind. */
export function choose(contents: Contents, received: string): [string, Kind | undefined] {
  if (contents === null || typeof contents === "string") return [JSON_TYPE, contents ?? undefined];
  const wordsOf = (mediaType: string) => mediaType.replace(/[\s"]/g, "").toLowerCase().split(";");
  const name = essence(received);
  const words = wordsOf(received);
  const distance = (candidate: string) => {
    const own = wordsOf(candidate);
    const isPart = own.every((word) => words.includes(word));
    return [
      isPart && own.length === words.length,
      isPart && own.length > 1,
      isPart,
      essence(candidate) === name,
      isJson(candidate) && isJson(name),
      essence(candidate) === name.replace(/\/.*/, "/*"),
      essence(candidate) === "*/*",
      name !== "" && isJson(candidate) === isJson(name),
      true,
    ].indexOf(true);
  };
  const [best] = Object.entries(contents).sort(([a], [b]) => distance(a) - distance(b));
  return best ?? [JSON_TYPE, undefined];
}

/** A body as JSON data if it can be, else as text or bytes; undefined if there is none. */
export function decodeBody(contents: Contents, reply: Reply): unknown {
  if (!reply.content.length) return undefined;
  const [mediaType, kind] = choose(contents, reply.mediaType);
  const saysJson = isJson(reply.mediaType || mediaType);
  if (kind === "bytes" && !(saysJson && isJson(mediaType))) return reply.content;
  if (kind === "string" && !saysJson) return reply.text;
  // Servers often label their JSON as text, or not at all.
  const data = saysJson || kind ? reply.json : undefined;
  if (kind === "bytes") {
    return (typeof data === "string" && fromBase64(data)) || reply.content;
  }
  if (kind === "string" && !isJson(mediaType) && typeof data !== "string") return reply.text;
  if (data !== undefined && (saysJson || kind !== "any" || isObject(data) || isArray(data))) {
    return data;
  }
  const { text } = reply;
  // Rails answers with one space where it has nothing to say.
  if (!text.trim()) return undefined;
  return (reply.mediaType ? isText(reply.mediaType) : !text.includes("\ufffd"))
    ? text
    : reply.content;
}

/** The error for a response that has been read. */
export function apiError(
  { operation, secrets }: Outgoing,
  answer: Reply,
  kind?: typeof errors.ApiError,
  remark = "",
): errors.ApiError {
  const { status } = answer;
  const reply = withoutEchoes(answer, secrets);
  // The body keeps what the service itself hands out, such as a token for a next step.
  const body = decodeBody(
    status >= 300 ? (declared(operation.errors, status) ?? null) : null,
    reply,
  );
  const [code, detail, listed] = explanation(reply).map((text) => text && secrets.hide(text, body));
  const name = code && code !== String(status) ? code : secrets.hide(reply.statusText);
  const said = [detail, listed].filter(Boolean).join(" - ").replace(/\s+/g, " ");
  const message =
    `${labelOf(reply.request, secrets)}: ${status} ${name}`.trimEnd() +
    (said && `: ${said.slice(0, LONGEST_MESSAGE)}`) +
    (remark && ` (${remark})`);
  const headers = new Headers(
    [...answer.headers]
      .filter(([header]) => header !== "set-cookie")
      .map(([header, value]): [string, string] => [header, secrets.hideEcho(value)]),
  );
  kind ??= status >= 500 ? errors.ServerError : (BY_STATUS[status] ?? errors.ApiError);
  return new kind(message, { status, headers, body, code, detail });
}

/** The response as it came, unless its body repeats a secret. JSON stays valid. */
function withoutEchoes(reply: Reply, secrets: Secrets): Reply {
  const inLiteral = (literal: string) => {
    const text: string = JSON.parse(literal);
    const hidden = secrets.hideEcho(text);
    return hidden === text ? literal : JSON.stringify(hidden);
  };
  const { text, json } = reply;
  const safe = json === undefined ? secrets.hideEcho(text) : text.replace(JSON_STRING, inLiteral);
  return safe === text ? reply : reply.withText(safe, essence(reply.mediaType) || undefined);
}

/** An error's code and message, and whatever else it lists. */
function explanation(reply: Reply): (string | undefined)[] {
  const [code, message] = codeAndMessage(reply.json);
  const listed = details(reply.json)
    .filter((line) => line !== message)
    .join("; ");
  const label = reply.mediaType || "text/plain";
  const isProse = reply.status >= 400 && isText(label) && !label.includes("html");
  const main = message || listed || (isProse && reply.text.trim()) || undefined;
  return [reply.headers.get("x-ms-error-code") || code, main, message && listed];
}
