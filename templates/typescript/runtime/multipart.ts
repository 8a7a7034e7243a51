/** Writes multipart bodies. `FormData` could not give a text part its media type. */

import { UsageError } from "./errors.ts";
import { declaredType, documents, fieldsOf, partOf, styled } from "./forms.ts";
import { isArray, isNothing, isObject, jsonText } from "./json.ts";
import { BINARY, essence, isJson, JSON_TYPE } from "./media.ts";
import type { Body, Part } from "./operation.ts";
import { holdsFile, isContent, type Payload, refusePath, type Upload } from "./payload.ts";
import { asTexts, bracketed, checkedHeader, namedTexts } from "./styles.ts";

/** One part, ready to be written. */
interface Section {
  content: Upload;
  contentType?: string | undefined;
  name?: string | undefined;
  filename?: string | undefined;
}

/** The payload for an object, whose fields are parts, or a list, whose items are. */
export function encodeMultipart(mediaType: string, body: Body, value: unknown): Payload {
  const kind = essence(mediaType);
  const sections = isArray(value) ? ofItems(value, body, kind) : ofFields(value, body, kind);
  const random = crypto.getRandomValues(new Uint8Array(16));
  const boundary = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
  let label = mediaType.replace(/;\s*boundary=[^;]*/, "");
  if (kind === "multipart/related" && sections[0] && !/;\s*type=/.test(label)) {
    label += `; type="${essence(sections[0].contentType ?? "text/plain")}"`;
  }
  const pieces = sections.flatMap((s) => [`--${boundary}\r\n${head(s)}\r\n`, s.content, "\r\n"]);
  return {
    mediaType: `${label}; boundary=${boundary}`,
    pieces: [...pieces, `--${boundary}--\r\n`],
  };
}

function ofFields(value: unknown, body: Body, kind: string): Section[] {
  const fields = fieldsOf(value, body);
  // The first part of a related body is its root, so the spec's order counts.
  const leading = kind === "multipart/related" ? Object.keys(body.parts ?? {}) : [];
  return [...new Set([...leading, ...Object.keys(fields)])]
    .filter((name) => Object.hasOwn(fields, name))
    .flatMap((name) => ofField(name, fields[name], partOf(body, name)));
}

/** The parts of a list, by OpenAPI 3.2's `prefixEncoding` and `itemEncoding`. */
function ofItems(items: readonly unknown[], body: Body, kind: string): Section[] {
  return items.flatMap((item, index) => {
    const part = body.parts?.[index] ?? partOf(body, "*");
    if (kind !== "multipart/form-data") return [ofItem(item, part)];
    const [field, ...others] = isObject(item) ? Object.entries(item) : [];
    if (field && !others.length) return ofField(...field, part);
    throw new UsageError("Each item of a form is an object with one field.");
  });
}

function ofItem(value: unknown, part: Part): Section {
  const declared = declaredType(part);
  if (isFile(value, part)) return ofFile(undefined, value, part);
  if (typeof value === "string" && !isJson(declared ?? "")) {
    return { content: value, contentType: declared ?? "text/plain; charset=utf-8" };
  }
  if (declared?.startsWith("multipart/")) {
    throw new UsageError(`A part of type ${declared} takes bytes or a file.`);
  }
  return { content: jsonText(value), contentType: declared ?? JSON_TYPE };
}

function ofField(name: string, value: unknown, part: Part): Section[] {
  if (isNothing(value)) return [];
  if (isFile(value, part)) return [ofFile(name, value, part)];
  if (isArray(value) && value.some((item) => isFile(item, part))) {
    return value.flatMap((item) => ofField(name, item, part));
  }
  if (part.style === "deepObject" && holdsFile(value)) {
    return bracketed(name, value).flatMap(([key, item]) => ofField(key, item, {}));
  }
  const param = styled(name, part);
  return param
    ? namedTexts(param, asTexts(value, param)).map(([key, content]) => ({ name: key, content }))
    : documents(name, value, part).map(([content, contentType]) => ({
        name,
        content,
        contentType,
      }));
}

function isFile(value: unknown, part: Part): value is Upload {
  return isContent(value) || (part.file === true && typeof value === "string");
}

function ofFile(name: string | undefined, content: Upload, part: Part): Section {
  if (!part.text) refusePath(content, name ?? "A part");
  const own = content instanceof File ? content.name.replace(/^.*[/\\]/s, "") : "";
  const contentType = (content instanceof Blob && content.type) || declaredType(part) || BINARY;
  // Servers take a part for a file only when it has a filename.
  return { name, content, contentType, filename: own || (part.text ? undefined : name) };
}

function head({ name, filename, contentType }: Section): string {
  const file = filename ? `; filename="${quoted(filename)}"` : "";
  const disposition =
    name === undefined ? file && "attachment" : `form-data; name="${quoted(name)}"`;
  return (
    (disposition && `Content-Disposition: ${disposition}${file}\r\n`) +
    (contentType ? `Content-Type: ${checkedHeader("Content-Type", contentType)}\r\n` : "")
  );
}

function quoted(text: string): string {
  return text.replace(/["\0-\x1f]/g, encodeURIComponent).replaceAll("\\", "\\\\");
}
