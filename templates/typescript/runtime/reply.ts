/** A response, with its body in memory unless it is to be streamed. */

import { jsonText, parseJson } from "./json.ts";
import { charsetOf, JSON_TYPE } from "./media.ts";
import { allBytes } from "./payload.ts";

export class Reply {
  /** The request that got it, without its credentials. */
  readonly request: { method: string; url: URL };
  readonly status: number;
  readonly statusText: string;
  readonly headers: Headers;
  /** The statuses of the redirects that led to it. */
  redirects: readonly number[] = [];
  content: Uint8Array = new Uint8Array();
  /** The body of a streamed response, until that is read. */
  chunks: AsyncGenerator<Uint8Array, void> | undefined;
  #json: { value: unknown } | undefined;

  constructor(request: Reply["request"], head: Pick<Reply, "status" | "statusText" | "headers">) {
    this.request = { method: request.method, url: request.url };
    this.status = head.status;
    this.statusText = head.statusText;
    this.headers = head.headers;
  }

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get isRedirect(): boolean {
    return [301, 302, 303, 307, 308].includes(this.status) && this.headers.has("location");
  }

  get mediaType(): string {
    return this.headers.get("content-type") ?? "";
  }

  get text(): string {
    try {
      return new TextDecoder(charsetOf(this.mediaType).replace("latin-", "latin")).decode(
        this.content,
      );
    } catch {
      // The label names no character set.
      return new TextDecoder().decode(this.content);
    }
  }

  /** The body as JSON data, whatever its label says; undefined if it is not JSON. */
  get json(): unknown {
    this.#json ??= { value: parseJson(this.text) };
    return this.#json.value;
  }

  /** Releases the connection of a streamed body. */
  close: () => void = () => {};

  /** Takes in the rest of a streamed body. */
  async read(): Promise<Uint8Array> {
    if (this.chunks) this.content = await allBytes(this.chunks);
    this.chunks = undefined;
    return this.content;
  }

  /** A copy with another body, such as one line of its stream. */
  withText(text: string, mediaType = "text/plain"): Reply {
    const copy = new Reply(this.request, { ...this, headers: new Headers(this.headers) });
    copy.headers.set("content-type", `${mediaType}; charset=utf-8`);
    copy.content = new TextEncoder().encode(text);
    return copy;
  }

  withJson(data: unknown): Reply {
    return this.withText(jsonText(data), JSON_TYPE);
  }
}
