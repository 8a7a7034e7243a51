/** Streams, uploads, downloads, retries and signals, through Node's own fetch. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { test, type TestContext } from "node:test";
import * as sdk from "../bank/index.ts";
import { reply, Script } from "./script.ts";

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;
const EVENTS = { "content-type": "text/event-stream" };

/** A client of a server on this machine, which lives as long as the test. */
async function served(context: TestContext, handler: Handler): Promise<sdk.Client> {
  const server = createServer(handler).listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return new sdk.Client({ baseUrl: `http://127.0.0.1:${port}`, maxRetries: 0 });
}

async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const found: T[] = [];
  for await (const item of items) found.push(item);
  return found;
}

test("events come as they are sent, and leaving the loop hangs up", async (context) => {
  let closed: Promise<unknown> | undefined;
  const client = await served(context, (_, response) => {
    closed = once(response, "close");
    response.writeHead(200, EVENTS).write('id: 1\ndata: {"name": "a"}\n\n');
  });

  for await (const { data, id } of await client.inner.watchChanges()) {
    assert.deepEqual([data.name, id], ["a", "1"]);
    break;
  }

  await closed;
});

test("events are the same wherever the chunks are cut", async () => {
  const whole = Buffer.from('\ufeff: hi\r\ndata: {"name":\r\ndata: "é"}\r\n\r\ndata: [DONE]\n\n');
  for (let cut = 0; cut < whole.length; cut++) {
    const body = Readable.toWeb(Readable.from([whole.subarray(0, cut), whole.subarray(cut)]));
    const client = new sdk.Client(new Script(reply(200, body, EVENTS)).options);
    const events = await all(await client.inner.watchChanges());
    assert.deepEqual(events, [
      { event: "message", data: { name: "é" }, id: undefined, retry: undefined },
    ]);
  }
});

test("a stream that is cut off, or is none, throws", async () => {
  for (const body of ['data: {"name": "a', "<html>\n", '{"error": "no"}\n']) {
    const client = new sdk.Client(new Script(reply(200, body, EVENTS)).options);
    await assert.rejects(all(await client.inner.watchChanges()), sdk.UnexpectedResponseError);
  }
});

test("a signal stops a request and a stream, with its own reason", async (context) => {
  let stop = new AbortController();
  const reason = new Error("enough");
  const client = await served(context, (request, response) => {
    if (request.url === "/changes") response.writeHead(200, EVENTS).write("data: {}\n\n");
    else stop.abort(reason);
  });
  await assert.rejects(client.accounts.get(1, { signal: stop.signal }), reason);

  stop = new AbortController();
  await assert.rejects(async () => {
    for await (const _ of await client.inner.watchChanges({ signal: stop.signal })) {
      stop.abort(reason);
    }
  }, reason);
});

test("a signal stops the wait for a retry or a poll, and the next page", async () => {
  const later = { "retry-after": "50" };
  const calls: [Response, (client: sdk.Client, options: sdk.CallOptions) => Promise<unknown>][] = [
    [reply(429, null, later), (client, options) => client.accounts.get(1, options)],
    [
      reply(202, null, { ...later, location: "/jobs/1" }),
      (client, options) => client.payments(1).delete(options),
    ],
    [
      reply(200, { items: [{}], next_link: "?p=2" }),
      (client, options) => client.accounts.list(options).toArray(),
    ],
  ];
  for (const [answer, call] of calls) {
    const stop = new AbortController();
    const script = new Script(() => (stop.abort(), answer));
    const client = new sdk.Client({ fetch: script.fetch });
    await assert.rejects(call(client, { signal: stop.signal }), { name: "AbortError" });
    assert.equal(script.requests.length, 1);
  }
});

test("a silent service is a timeout", async (context) => {
  const client = await served(context, () => {});
  await assert.rejects(client.withOptions({ timeout: 1 }).accounts.get(1), sdk.ApiTimeoutError);
});

test("a POST whose answer is lost is not sent again, and a GET is", async (context) => {
  const seen: unknown[] = [];
  const client = await served(context, (request) => {
    seen.push(request.method);
    request.socket.destroy();
  });
  const { accounts } = client.withOptions({ maxRetries: 1 });

  await assert.rejects(accounts.create({}), sdk.ApiConnectionError);
  await assert.rejects(accounts.get(1), sdk.ApiConnectionError);

  assert.deepEqual(seen, ["POST", "GET", "GET"]);
});

test("bytes are sent again after a failure, and a stream is not", async () => {
  const busy = () => reply(503, null, { "retry-after": "0" });
  const script = new Script(busy, reply(204), busy);
  const { inner } = new sdk.Client({ ...script.options, maxRetries: 1 });

  await inner.putStatement(1, { body: Buffer.from("a") });
  await assert.rejects(inner.putStatement(1, { body: new Blob(["b"]).stream() }), sdk.ServerError);

  assert.deepEqual(
    script.requests.map((each) => each.text),
    ["a", "a", "b"],
  );
});

test("a path is not sent as a file's text", async () => {
  const script = new Script(reply(204), reply(204));
  const { inner } = new sdk.Client(script.options);

  await assert.rejects(inner.addScan({ body: { scan: "reprot.pdf" } }), /looks like a path/);
  await assert.rejects(inner.putStatement(1, { body: "/tmp/report" }), /looks like a path/);
  await inner.addScan({ body: { note: "a.txt", scan: "some text" } });
  await inner.putStatement(1, { body: new Blob(["a/b"]) });

  assert.match(String(script.requests[0]?.text), /a\.txt.*some text/s);
  assert.equal(script.requests[1]?.text, "a/b");
});

test("a download, a Node stream and a file can be uploaded", async (context) => {
  const bodies: Response[] = [];
  const { inner } = await served(context, async (request, response) => {
    if (request.method === "GET") return response.end("%PDF");
    const headers = { "content-type": String(request.headers["content-type"]) };
    bodies.push(new Response(await text(request), { headers }));
    return response.writeHead(204).end();
  });
  const download = await inner.streamGetStatement(1);

  await inner.putStatement(1, { body: download });
  await inner.addScan({ body: { note: "n", scan: Readable.from([Buffer.from("a")]) } });
  await inner.addScan({ body: { scan: new File(["b"], "é.png", { type: "image/png" }) } });
  await assert.rejects(inner.putStatement(1, { body: download }), /was read or closed/);

  assert.equal(await bodies[0]?.text(), "%PDF");
  const [streamed, named] = [await bodies[1]?.formData(), await bodies[2]?.formData()];
  assert.deepEqual(
    [streamed?.get("note"), await (streamed?.get("scan") as File).text()],
    ["n", "a"],
  );
  const file = named?.get("scan") as File;
  assert.deepEqual([file.name, file.type, await file.text()], ["é.png", "image/png", "b"]);
});

test("a download replaces a file only when all of it has come", async (context) => {
  const client = await served(context, (request, response) => {
    if (request.url?.includes("/2/")) response.writeHead(204).end();
    else if (request.url?.includes("/3/")) response.end("new");
    else response.writeHead(200, { "content-length": 9 }).write("cut", () => response.destroy());
  });
  const folder = await mkdtemp("saved-");
  const path = `${folder}/a.pdf`;
  const download = (id: number) => client.inner.streamGetStatement(id);
  await writeFile(path, "old");

  const cut = await download(1);
  await assert.rejects(cut.save(path), sdk.ApiConnectionError);
  await assert.rejects(cut.save(path), sdk.UsageError);
  await assert.rejects((await download(2)).save(path), /no content to save/);
  assert.equal(await readFile(path, "utf8"), "old");
  await (await download(3)).save(path);

  assert.deepEqual([await readFile(path, "utf8"), await readdir(folder)], ["new", ["a.pdf"]]);
});

test("an error in place of a stream's item throws", async (context) => {
  const client = await served(context, (_, response) => {
    response.writeHead(200, EVENTS).end('data: {"error": {"message": "Overloaded."}}\n\n');
  });

  await assert.rejects(all(await client.inner.watchChanges()), /Overloaded.*in place of an item/);
});
