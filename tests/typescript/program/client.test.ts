/** The client's name, environments, variables, any request and its log. */

import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { Client, type ClientOptions, NotFoundError, Shop } from "../store/index.ts";
import { reply, Script } from "./script.ts";

const done = () => reply(204);

function setVariables(context: TestContext, variables: Record<string, string>): void {
  Object.assign(process.env, variables);
  context.after(() => Object.keys(variables).forEach((name) => delete process.env[name]));
}

test("the client has the configured name too", () => {
  assert.equal(Shop, Client);
});

test("an environment picks the server, and an operation's own too", async () => {
  const script = new Script(done, done, done, done);
  const client = new Shop({ ...script.options }).withOptions({ environment: "sandbox" });

  await client.inner.public();
  await client.inner.upload({ body: {} });
  await client.inner.status();
  await client.withOptions({ environment: "regional", region: "us" }).inner.public();

  const hosts = script.requests.map(({ url }) => url.host);
  assert.deepEqual(hosts, ["sandbox.test", "files.sandbox.test", "status.test", "us.api.test"]);
  await assert.rejects(client.inner.legacy(), /none is listed for the environment sandbox/);
  // @ts-expect-error The environments are known.
  assert.throws(() => new Shop({ environment: "live" }), /Choose from production, sandbox/);
});

test("credentials come from the environment only if none was passed", async (context) => {
  setVariables(context, { STORE_API_KEY: " mine\n" });
  const sent = async (options: ClientOptions, later: ClientOptions = {}) => {
    const script = new Script({});
    await new Shop({ ...script.options, ...options }).withOptions(later).orders.get("1");
    return script.header("x-key")[0];
  };

  assert.equal(await sent({}), "mine");
  for (const options of [
    { apiKey: null },
    { apiKey: undefined },
    { basic: ["a", "b"] },
    { headers: { Authorization: "Bearer t" } },
    { query: { key: "k" } },
    { baseUrl: "https://a:b@api.test" },
  ] as const) {
    assert.equal(await sent(options), null);
  }
  assert.equal(await sent({}, { oauth: undefined }), null);
});

test("a variable picks the server, unless an option does", async (context) => {
  const host = async (value: string, options: ClientOptions = {}) => {
    setVariables(context, { STORE_BASE_URL: value });
    const script = new Script(done);
    await new Shop({ ...script.options, baseUrl: undefined, ...options }).inner.public();
    return script.requests[0]?.url.host;
  };

  assert.equal(await host("https://proxy.test/shop"), "proxy.test");
  assert.equal(await host(""), "api.test");
  assert.equal(await host("no url", { baseUrl: "https://own.test" }), "own.test");
  assert.equal(await host("no url", { environment: "sandbox" }), "sandbox.test");
  await assert.rejects(host("no url"), /STORE_BASE_URL must be a valid URL/);
});

test("a pair of variables is both or neither", async (context) => {
  setVariables(context, { SHOP_ID: "me" });
  assert.throws(() => new Shop(), /Set both of SHOP_ID and SHOP_SECRET/);
  setVariables(context, { SHOP_SECRET: "s" });
  const script = new Script({ access_token: "t" }, {});

  await new Shop(script.options).orders.get("1");

  assert.deepEqual(script.header("authorization"), [`Basic ${btoa("me:s")}`, "Bearer t"]);
});

test("any request has the client's credentials and errors, and stays with the service", async () => {
  const script = new Script({ ok: true }, done, reply(404));
  const client = new Shop({ ...script.options, baseUrl: undefined, apiKey: "k", query: { v: 2 } });

  const response = await client.request("post", "/a/{b}?c=d", {
    query: { e: [1] },
    body: { f: 1 },
  });
  await client.request("GET", "https://api.test/other", { headers: { "X-More": "m" } });

  assert.deepEqual(await response.json(), { ok: true });
  assert.deepEqual(script.lines, ["POST /v1/a/%7Bb%7D?c=d&v=2&e=1", "GET /other?v=2"]);
  assert.deepEqual([script.bodies[0], script.header("x-more")[1]], [{ f: 1 }, "m"]);
  assert.deepEqual(script.header("x-key"), ["k", "k"]);
  await assert.rejects(client.request("GET", "/gone"), NotFoundError);
  await assert.rejects(client.request("GET", "https://other.test/"), /is not the service/);
});

test("a logger is told of requests, retries and polls, and of no secret", async () => {
  const lines: string[] = [];
  const busy = reply(429, null, { "retry-after": "0" });
  const script = new Script(busy, reply(202, null, { location: "/jobs/1" }), { id: "1" });
  const logger = {
    debug: (line: string) => lines.push(line.replace("http://api.example.test", "")),
  };

  await new Shop({ ...script.options, maxRetries: 1, queryKey: "secret", logger }).orders.create(
    {},
  );

  assert.deepEqual(lines, [
    "POST /orders: sending",
    "POST /orders: 429",
    "POST /orders: retry 1 of 1 in 0 ms",
    "POST /orders: sending",
    "POST /orders: 202",
    "GET /jobs/1: sending",
    "GET /jobs/1: 200",
    "POST /orders: poll 1: Succeeded",
  ]);
});
