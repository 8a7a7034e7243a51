/** A request's content. */

import { UsageError } from "./errors.ts";
import { filterEntries, isArray, isObject, type JsonObject } from "./json.ts";

/** Content that is sent as it is. A `File` gives its name. A stream is never sent twice. */
export type Upload = string | Uint8Array | ArrayBuffer | Blob | ByteStream;
type ByteStream = ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

export interface Payload {
  mediaType: string;
  /** Sent one after another. */
  pieces: readonly Upload[];
}

/** Whether a value is bytes, a file or a stream, as opposed to data to encode. */
export function isContent(value: unknown): value is Exclude<Upload, string> {
  const isBytes = value instanceof Uint8Array || value instanceof ArrayBuffer;
  return isBytes || value instanceof Blob || isStream(value);
}

function isStream(value: unknown): value is ByteStream {
  return value instanceof ReadableStream || Symbol.asyncIterator in Object(value);
}

/** Whether there is a file anywhere in a value. */
export function holdsFile(value: unknown): boolean {
  return isArray(value) || isObject(value)
    ? Object.values(value).some(holdsFile)
    : isContent(value);
}

/** The fields of a body that are JSON data. */
export function withoutFiles(body: unknown): JsonObject {
  return filterEntries(isObject(body) ? body : {}, (_, value) => !holdsFile(value));
}

export function canBeSentAgain(payload: Payload | undefined): boolean {
  return !payload?.pieces.some(isStream);
}

/** The content from its start, in a form that `fetch` takes. */
export function bodyOf(payload: Payload): BodyInit {
  const { pieces } = payload;
  if (pieces.every((piece) => typeof piece === "string")) return pieces.join("");
  if (canBeSentAgain(payload)) return new Blob(pieces as BlobPart[]);
  const chunks = chunksOf(pieces);
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return()),
  });
}

async function* chunksOf(pieces: readonly Upload[]): AsyncGenerator<Uint8Array, void> {
  for (const piece of pieces) {
    if (piece instanceof ReadableStream) yield* readChunks(piece);
    else if (isStream(piece)) yield* piece;
    else yield* readChunks(new Blob([piece as BlobPart]).stream());
  }
}

/** Iterates a stream, which not every browser can do by itself. */
export async function* readChunks(
  stream: ReadableStream<Uint8Array> | null,
): AsyncGenerator<Uint8Array, void> {
  const reader = stream?.getReader();
  if (!reader) return;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A failure has been thrown above already.
    await reader.cancel().catch(() => {});
  }
}

export async function allBytes(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const chunk of chunks) parts.push(chunk);
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let used = 0;
  for (const part of parts) {
    whole.set(part, used);
    used += part.length;
  }
  return whole;
}

/** One line with a folder or an extension, and no URL, JSON or XML. */
const PATH = /^(?!.*:\/\/)(?=.*[/\\]|.*\.[a-z]\w{0,7}$)[^\0-\x1f"<>|{}]{1,1024}$/i;

/** A string is a file's content, so a path would be sent in place of its file. */
export function refusePath(content: Upload, what: string): void {
  if (typeof content !== "string" || !PATH.test(content)) return;
  throw new UsageError(
    `${what} is a file, and the string given looks like a path. Pass the file's bytes or a ` +
      "File, or new Blob([text]) to send this text.",
  );
}
