/** Media types, and text as bytes. */

export const JSON_TYPE = "application/json";
export const FORM = "application/x-www-form-urlencoded";
export const BINARY = "application/octet-stream";
export const EVENTS = "text/event-stream";

/** A media type without its parameters, in lower case. */
export function essence(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

/** Whether it is a sequence of JSON values. */
export function isLines(mediaType: string): boolean {
  return /(ndjson|jsonl|json-?lines|json-seq|stream\+json)$/.test(essence(mediaType));
}

export function isJson(mediaType: string): boolean {
  // AWS has application/x-amz-json-1.1.
  return /[/+](x-)?json$|amz-json/.test(essence(mediaType)) && !isLines(mediaType);
}

export function isText(mediaType: string): boolean {
  const name = essence(mediaType);
  const isNamed = /^text\/|[/+]xml$|yaml$|\/javascript$/.test(name) || name === FORM;
  return isNamed || isLines(name) || isJson(name) || /charset=/i.test(mediaType);
}

export function isHtml(mediaType: string): boolean {
  return ["text/html", "application/xhtml+xml"].includes(essence(mediaType));
}

export function charsetOf(mediaType: string): string {
  return /charset="?([\w-]+)/i.exec(mediaType)?.[1]?.toLowerCase() ?? "utf-8";
}

/** The UTF-8 of a text, one character for each byte, as `Headers` and `btoa` take it. */
export function byteString(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
}

/** The bytes of base64 in either alphabet; undefined if the text is not that. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const decoded = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(decoded, (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}
