/** Cuts a streamed body into its items. */

import { UnexpectedResponseError } from "./errors.ts";
import { dig, isFilled, parseJson } from "./json.ts";
import type { Kind } from "./operation.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing } from "./request.ts";
import { apiError } from "./responses.ts";

export const NOT_EVENTS = "The response is not a stream of events.";

/** One server-sent event. */
export interface ServerEvent<T> {
  /** Its name; `message` if it has none. */
  event: string;
  data: T;
  /** The last id that the stream gave. */
  id: string | undefined;
  /** The milliseconds that the service wants a client to wait before reconnecting. */
  retry: number | undefined;
}

/** The lines of a body. The last is whatever follows the last line end. */
async function* linesOf(reply: Reply): AsyncGenerator<[line: string, isWhole: boolean], void> {
  const decoder = new TextDecoder();
  let line = "";
  let isAfterReturn = false;
  for await (const chunk of reply.chunks ?? [reply.content]) {
    const text = decoder.decode(chunk, { stream: true });
    const [first = "", ...rest] = (isAfterReturn ? text.replace(/^\n/, "") : text).split(
      /\r\n?|\n/,
    );
    if (text) isAfterReturn = text.endsWith("\r");
    line += first;
    for (const next of rest) {
      yield [line, true];
      line = next;
    }
  }
  yield [line + decoder.decode(), false];
}

function valueOf(text: string, outgoing: Outgoing, reply: Reply): unknown {
  const data = parseJson(text);
  const isError =
    !outgoing.operation.itemsHaveErrors &&
    isFilled(dig(data, "error")) &&
    Object.keys(data as object).every((name) => name === "error" || name === "type");
  if (data !== undefined && !isError) return data;
  const remark = isError
    ? "The service sent an error in place of an item."
    : "An item of the stream is not valid JSON. It may have been cut off.";
  throw apiError(outgoing, reply.withText(text), UnexpectedResponseError, remark);
}

/** Reads JSON Lines, JSON text sequences, and indented values one after another. */
export async function* jsonValues(outgoing: Outgoing, reply: Reply): AsyncGenerator<unknown, void> {
  let record: string[] = [];
  const flush = () => {
    const text = record.join("\n").trim();
    record = [];
    return text ? [valueOf(text, outgoing, reply)] : [];
  };
  for await (const [line] of linesOf(reply)) {
    const [first = "", ...others] = line.split("\x1e");
    const isAlone = !record.length && !others.length && !/[{[]\s*$/.test(first);
    record.push(first);
    for (const other of others) {
      yield* flush();
      record.push(other);
    }
    if (isAlone || (/^\S/.test(line) && parseJson(record.join("\n")) !== undefined)) yield* flush();
  }
  yield* flush();
}

/** Reads server-sent events, as the HTML standard defines them. */
export async function* serverEvents(
  outgoing: Outgoing,
  reply: Reply,
  kind: Kind = "string",
): AsyncGenerator<ServerEvent<unknown>, void> {
  let data: string[] = [];
  let name = "";
  let id: string | undefined;
  let retry: number | undefined;
  for await (const [line, isWhole] of linesOf(reply)) {
    // The standard drops an unfinished event. With JSON, a cut can be noticed.
    if (!isWhole && kind === "string") return;
    const [field, value = ""] = line.split(/: ?(.*)/s);
    if (field === "data") data.push(value);
    else if (field === "event") name = value;
    else if (field === "id" && !value.includes("\0")) id = value || undefined;
    else if (field === "retry" && /^\d+$/.test(value)) retry = Number(value);
    else if (/^[<{]/.test(line)) {
      throw apiError(outgoing, reply.withText(line), UnexpectedResponseError, NOT_EVENTS);
    }
    if (line && isWhole) continue;
    const [event, text, hasData] = [name || "message", data.join("\n"), data.length > 0];
    [name, data] = ["", []];
    if (!hasData) continue;
    // Beside their JSON, services send events such as `ping` with a word or nothing.
    const takesText = event !== "message" || kind === "any";
    const isWord = takesText && /^[^{["<]/.test(text) && parseJson(text) === undefined;
    if (kind === "string" || isWord) yield { event, data: text, id, retry };
    // OpenAI's end mark, which many services have copied.
    else if (text.trim() === "[DONE]") return;
    else if (text.trim()) yield { event, data: valueOf(text, outgoing, reply), id, retry };
  }
}
