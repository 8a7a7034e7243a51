/** Checks that a successful response holds what the API promised, and decodes it. */

import { OperationPendingError, UnexpectedResponseError } from "./errors.ts";
import { BINARY, essence, EVENTS, isHtml, isJson, isText, JSON_TYPE } from "./media.ts";
import type { Contents } from "./operation.ts";
import { NOT_EVENTS } from "./records.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing, Reading } from "./request.ts";
import { apiError, choose, decodeBody, isListed, successContents } from "./responses.ts";

const WEB_PAGE =
  "The response is a web page, which the API does not describe. " +
  "Check baseUrl, and whether a proxy asks you to sign in.";

/** Throws if a response's status or media type shows that it is not the stream. */
export async function checkStream(
  outgoing: Outgoing,
  reply: Reply,
  reading: Reading,
): Promise<void> {
  const { operation } = outgoing;
  const contents = successContents(operation, reply.status);
  if (reading === "events" && essence(reply.mediaType) !== EVENTS && (await reply.read()).length) {
    throw apiError(outgoing, reply, UnexpectedResponseError, NOT_EVENTS);
  }
  if (reading !== "download") return;
  const isFile =
    isListed(operation, reply.status) && choose(contents, reply.mediaType)[1] === "bytes";
  if (reply.status === 202 && operation.waits !== false && !isFile) {
    await reply.read();
    const remark = "The download is not ready yet. Ask for it again later.";
    throw apiError(outgoing, reply, OperationPendingError, remark);
  }
  if (isPageForFile(contents, reply)) {
    await reply.read();
    throw apiError(outgoing, reply, UnexpectedResponseError, WEB_PAGE);
  }
}

/** Decodes a body. Throws if it is HTML or broken text in place of the data. */
export function checkedBody(outgoing: Outgoing, contents: Contents, reply: Reply): unknown {
  const value = decodeBody(contents, reply);
  if (typeof value !== "string" && !(value instanceof Uint8Array)) return value;
  if (isWebPage(reply) && isWrongPage(outgoing, contents, reply)) {
    throw apiError(outgoing, reply, UnexpectedResponseError, WEB_PAGE);
  }
  const [mediaType, kind = "any"] = choose(contents, reply.mediaType);
  if (kind === "bytes" || reply.json !== undefined) return value;
  const saysJson = isJson(reply.mediaType || mediaType);
  let problem = "The response is not valid JSON. It may have been cut off.";
  if (kind === "any" && !(saysJson && /^[{[]/.test(startOf(reply)))) return value;
  // Many servers send a string without its quotes.
  if (kind === "string" && saysJson && !startOf(reply).startsWith('"')) return value;
  if (kind === "string" && !saysJson) {
    if (isText(reply.mediaType) || !reply.text.includes("\ufffd")) return value;
    problem = "The response is binary data, where the API describes text.";
  }
  if (/\}\r?\n\{/.test(reply.text)) {
    problem = "The response is a stream of JSON values. Use the stream method.";
  }
  throw apiError(outgoing, reply, UnexpectedResponseError, problem);
}

function startOf(reply: Reply): string {
  return new TextDecoder().decode(reply.content.subarray(0, 200)).trimStart();
}

/** Whether a body is HTML. The label is not enough: many servers put it on any text. */
export function isWebPage(reply: Reply): boolean {
  const start = startOf(reply);
  return (
    /^<(!doctype html|html|head|body)\b/i.test(start) ||
    (isHtml(reply.mediaType) && start[0] === "<")
  );
}

/** Whether a web page cannot be this operation's own answer. */
function isWrongPage({ operation }: Outgoing, contents: Contents, reply: Reply): boolean {
  if (!contents) return reply.redirects.length > 0 || !isListed(operation, reply.status);
  const types = Object.entries(typeof contents === "string" ? { [JSON_TYPE]: contents } : contents);
  if (types.some(([name]) => isHtml(name))) return false;
  if (types.some(([, kind]) => kind === "bytes")) {
    return isPageForFile(contents, reply) || types.some(([, kind]) => /any|data/.test(kind));
  }
  if (types.some(([name]) => name.startsWith("text/*"))) return false;
  return types.some(([name, kind]) => isJson(name) || kind === "data");
}

/** Whether HTML came in place of a particular kind of file, such as a PDF. */
function isPageForFile(contents: Contents, reply: Reply): boolean {
  if (!contents || typeof contents === "string" || !isHtml(reply.mediaType)) return false;
  // Specs use these, and JSON, for a file of any kind.
  const anyFile = [BINARY, "*/*", "application/*"];
  return !Object.keys(contents).some((name) => anyFile.includes(essence(name)) || isText(name));
}
