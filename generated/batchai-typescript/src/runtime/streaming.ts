/** Bodies that are read as they arrive: downloads, JSON Lines and server-sent events. */

import { UnexpectedResponseError, UsageError } from "./errors.ts";
import { saveFile } from "./files.ts";
import type { ResponseInfo } from "./options.ts";
import { allBytes } from "./payload.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing } from "./request.ts";
import { apiError } from "./responses.ts";

/** Items as they arrive, to be read once. Leaving the loop releases the connection. */
export class Stream<T> implements AsyncIterable<T> {
  readonly response: ResponseInfo;
  readonly #reply: Reply;
  readonly #items: AsyncIterable<T> | Iterable<T>;
  #isUsed = false;

  constructor(reply: Reply, items: AsyncIterable<T> | Iterable<T>) {
    this.response = { status: reply.status, headers: reply.headers };
    this.#reply = reply;
    this.#items = items;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T, void> {
    // A second loop would otherwise look like an empty body.
    if (this.#isUsed) throw new UsageError("This body was read or closed. Make the call again.");
    this.#isUsed = true;
    yield* this.#items;
  }

  /** Releases the connection of a body that will not be read. */
  close(): void {
    this.#isUsed = true;
    this.#reply.close();
  }
}

/** A body in chunks of bytes, to be read once. */
export class Download extends Stream<Uint8Array> {
  readonly #outgoing: Outgoing;
  readonly #reply: Reply;

  constructor(outgoing: Outgoing, reply: Reply) {
    super(reply, reply.chunks ?? [reply.content]);
    this.#outgoing = outgoing;
    this.#reply = reply;
  }

  /** All of it, in memory. */
  bytes(): Promise<Uint8Array> {
    return allBytes(this);
  }

  /** Writes it to a file, outside a browser. A failure leaves an old file as it was. */
  async save(path: string): Promise<void> {
    try {
      if (this.response.status === 204 || this.response.status === 304) {
        const remark = "There is no content to save.";
        throw apiError(this.#outgoing, this.#reply, UnexpectedResponseError, remark);
      }
      await saveFile(path, this);
    } finally {
      this.close();
    }
  }
}
