/** Writes a request body in its media type. */

import { UsageError } from "./errors.ts";
import { formPairs } from "./forms.ts";
import { filterEntries, isArray, isObject, jsonText } from "./json.ts";
import { BINARY, charsetOf, essence, FORM, isJson, isLines, JSON_TYPE } from "./media.ts";
import { encodeMultipart } from "./multipart.ts";
import type { Body } from "./operation.ts";
import { holdsFile, isContent, type Payload, refusePath } from "./payload.ts";
import { checkedHeader } from "./styles.ts";

const FILE_TYPE = /^(image|audio|video)\/|(octet-stream|pdf|zip|tar|binary)$/;

/** The payload for the `body` of a call. `first` are the members that lead a JSON object. */
export function encodeBody(
  body: Body,
  value: unknown,
  contentType: string | undefined,
  first: readonly string[] | undefined,
): Payload {
  let mediaType = checkedHeader("Content-Type", contentType || chosenType(body, value));
  if (typeof value === "string" && FILE_TYPE.test(essence(mediaType)))
    refusePath(value, "The body");
  if (essence(mediaType).includes("*")) mediaType = concreteType(body, value);
  const name = essence(mediaType);
  if (isContent(value)) return { mediaType, pieces: [value] };
  if (typeof value === "string" && (body.raw || !isJson(name))) {
    if (!/^utf-?8$/.test(charsetOf(mediaType)) && /[^\0-\x7f]/.test(value)) {
      throw new UsageError(`Text is sent as UTF-8. For ${mediaType}, pass bytes.`);
    }
    return { mediaType, pieces: [value] };
  }
  value = tagged(body, value);
  if (name.startsWith("multipart/")) return encodeMultipart(mediaType, body, value);
  const text = name === FORM ? formPairs(value, body).join("&") : document(value, name, first);
  return { mediaType, pieces: [text] };
}

/** An object with the tag that it lacks, if only one variant has all its properties. */
function tagged({ discriminator, variants }: Body, value: unknown): unknown {
  if (!discriminator || !isObject(value) || Object.hasOwn(value, discriminator)) return value;
  const fits = (_: string, names: readonly string[]) =>
    Object.keys(value).every((n) => names.includes(n));
  const [tag, ...others] = Object.keys(filterEntries(variants, fits));
  return tag === undefined || others.length ? value : { [discriminator]: tag, ...value };
}

function chosenType({ mediaType, others = {} }: Body, value: unknown): string {
  if (typeof value === "string") return others.text ?? mediaType;
  if (isContent(value)) return others.bytes ?? mediaType;
  if (isArray(value)) return others.list ?? mediaType;
  return (others.files && holdsFile(value) ? others.files : others.object) ?? mediaType;
}

/** A request cannot name a range of media types, such as that of all images. */
function concreteType(body: Body, value: unknown): string {
  if (isContent(value)) return (value instanceof Blob && value.type) || BINARY;
  const isText = typeof value === "string" && !isJson(body.mediaType);
  return isText ? "text/plain; charset=utf-8" : JSON_TYPE;
}

function document(value: unknown, mediaType: string, first?: readonly string[]): string {
  if (isLines(mediaType)) {
    const start = mediaType.endsWith("json-seq") ? "\x1e" : "";
    const records = isArray(value) ? value : [value];
    return records.map((record) => `${start}${jsonText(record, first)}\n`).join("");
  }
  if (mediaType.endsWith("xml") || mediaType === BINARY) {
    throw new UsageError(`A body of type ${mediaType} takes bytes, text or a file.`);
  }
  // JSON is also how YAML, and a number in plain text, can be written.
  return jsonText(value, first);
}
