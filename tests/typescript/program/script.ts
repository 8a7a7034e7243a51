/** A `fetch` that gives its answers in turn, and keeps the requests. */

import assert from "node:assert/strict";

export const BASE_URL = "http://api.example.test";

export interface Sent {
  method: string;
  url: URL;
  headers: Headers;
  text: string;
}

/** A response, an error to fail with, a function that gives either, or JSON data for a 200. */
type Answer = Response | Error | ((init: RequestInit) => Response | Promise<Response>) | object;

export class Script {
  readonly answers: Answer[];
  readonly requests: Sent[] = [];

  constructor(...answers: Answer[]) {
    this.answers = answers;
  }

  readonly fetch = async (url: string, init: RequestInit): Promise<Response> => {
    const request = new Request(url, init);
    const { method, headers } = request;
    this.requests.push({ method, url: new URL(url), headers, text: await request.text() });
    const answer = this.answers.shift();
    assert(answer, `one request too many: ${method} ${url}`);
    if (answer instanceof Error) throw answer;
    if (typeof answer === "function") return answer(init);
    return answer instanceof Response ? answer : Response.json(answer);
  };

  /** For a client. */
  get options() {
    return { baseUrl: BASE_URL, fetch: this.fetch, maxRetries: 0, pollingInterval: 0 };
  }

  /** `METHOD /path?query` of each request. */
  get lines(): string[] {
    return this.requests.map(({ method, url }) => `${method} ${url.pathname}${url.search}`);
  }

  get bodies(): unknown[] {
    return this.requests.map(({ text }) => (text ? JSON.parse(text) : null));
  }

  /** One header of each request. */
  header(name: string): (string | null)[] {
    return this.requests.map(({ headers }) => headers.get(name));
  }
}

/** A response. Text is sent as it is, and labelled as JSON unless a header says otherwise. */
export function reply(status: number, body?: unknown, headers: Record<string, string> = {}) {
  if (body === undefined || body === null) return new Response(null, { status, headers });
  const isRaw = typeof body === "string" || body instanceof ReadableStream;
  return new Response(isRaw ? body : JSON.stringify(body), {
    status,
    headers: { "content-type": "application/json", ...headers },
  });
}
