/** Which credentials are sent, where they go, and that no error shows them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { ApiError, AuthenticationError, Client, type ClientOptions } from "../bank/index.ts";
import { reply, Script } from "./script.ts";

const KEY = "key-0123456789";
const EMPTY = { items: [] };

function bank(script: Script, options: ClientOptions) {
  return new Client({ ...script.options, baseUrl: undefined, ...options });
}

test("a token is fetched for the scopes of the call, and kept", async () => {
  const token = (text: string) => ({ access_token: text, expires_in: "3600" });
  const script = new Script(token("r"), EMPTY, EMPTY, token("w"), reply(201, {}));
  const client = bank(script, { oauth: ["me", "a secret"] });

  await Promise.all([client.inner.listAccounts(), client.inner.listAccounts()]);
  await client.accounts.create({});

  const basic = `Basic ${btoa("me:a+secret")}`;
  const sent = [basic, "Bearer r", "Bearer r", basic, "Bearer w"];
  assert.deepEqual(script.header("authorization"), sent);
  assert.equal(script.requests[0]?.text, "grant_type=client_credentials&scope=read");
  assert.equal(script.requests[3]?.text, "grant_type=client_credentials&scope=write");
});

test("a token is fetched anew after it ends, and after a 401", async () => {
  const ended = { access_token: "a", expires_in: 0 };
  const script = new Script(ended, EMPTY, { access_token: "b" }, reply(401));
  script.answers.push({ access_token: "c" }, EMPTY);
  const { inner } = bank(script, { oauth: ["me", "s"] });

  await inner.listAccounts();
  await assert.rejects(inner.listAccounts(), AuthenticationError);
  await inner.listAccounts();

  const tokens = script.header("authorization").filter((_, index) => index % 2);
  assert.deepEqual(tokens, ["Bearer a", "Bearer b", "Bearer c"]);
});

test("aborting one call leaves the token to the others that wait for it", async () => {
  const stop = new AbortController();
  const token = async (init: RequestInit) => {
    stop.abort(new Error("stopped"));
    init.signal?.throwIfAborted();
    return reply(200, { access_token: "t" });
  };
  const { inner } = bank(new Script(token, EMPTY), { oauth: ["me", "s"] });

  const [first, second] = [inner.listAccounts({ signal: stop.signal }), inner.listAccounts()];

  await assert.rejects(first, /stopped/);
  assert.deepEqual(await second, EMPTY);
});

test("a source of tokens answers a claims challenge once", async () => {
  const challenge = `Bearer error="insufficient_claims", claims="${btoa('{"a":1}')}"`;
  const script = new Script(reply(401, null, { "www-authenticate": challenge }), EMPTY);
  const getToken = async (scopes: string[], { claims = "" } = {}) => {
    return { token: scopes.join() + claims, expiresOnTimestamp: Infinity };
  };

  await bank(script, { oauth: { getToken } }).inner.listAccounts();

  assert.deepEqual(script.header("authorization"), ["Bearer read", 'Bearer read{"a":1}']);
});

test("another identity has nothing of the old one", async () => {
  const script = new Script(reply(200, EMPTY, { "set-cookie": "session=alice" }), EMPTY, EMPTY);
  const alice = bank(script, { apiKey: KEY, headers: { Cookie: "theme=dark" } });

  await alice.inner.listAccounts();
  await alice.withOptions({ oauth: "bob" }).inner.listAccounts();
  await alice.withOptions({ apiKey: null }).inner.listAccounts();

  assert.deepEqual(script.header("x-key"), [KEY, null, null]);
  assert.deepEqual(script.header("authorization"), [null, "Bearer bob", null]);
  assert.deepEqual(script.header("cookie"), ["theme=dark", null, null]);
});

test("an operation that says nothing of security gets the credentials", async () => {
  const script = new Script({});
  await bank(script, { apiKey: KEY }).accounts.get(1);
  assert.deepEqual(script.header("x-key"), [KEY]);
});

test("no credential goes without TLS unless baseUrl says so", async () => {
  const script = new Script(reply(204));
  await assert.rejects(bank(script, { apiKey: KEY }).inner.getRates(), /has no TLS/);
  await bank(script, { apiKey: KEY, baseUrl: "http://bank.test" }).inner.getRates();
  assert.deepEqual(script.header("x-key"), [KEY]);
});

test("no credential follows a redirect or a link to another origin", async () => {
  const page = { items: [{}], next_link: `https://third.test/more?key=${KEY}&p=2` };
  const script = new Script(reply(302, null, { location: "https://other.test/" }), page, EMPTY);
  const client = bank(script, { queryKey: KEY, headers: { "X-Tenant": "t" } });

  await client.accounts.list().toArray();

  assert.deepEqual(script.lines, [`GET /v1/accounts?key=${KEY}`, "GET /", "GET /more?p=2"]);
  assert.deepEqual(script.header("x-tenant"), ["t", null, null]);
});

test("no error and no logged object shows a secret", async () => {
  const echo = `{"message": "\\u006b${KEY.slice(1)} cannot set 4321", "limit": 4321}`;
  const script = new Script(reply(400, echo, { "x-echo": KEY }), new TypeError(`no ${KEY}`));
  const client = bank(script, { apiKey: KEY });
  const failure = () => client.accounts.create({ pin: "4321" }).catch((error: unknown) => error);

  const [refused, lost] = [await failure(), await failure()];

  assert(refused instanceof ApiError);
  assert.deepEqual(refused.body, { message: "*** cannot set ***", limit: 4321 });
  const shown = inspect([refused, lost, client, client.accounts(1)], {
    depth: 9,
    showHidden: true,
  });
  assert.doesNotMatch(shown, /0123456789/);
});

test("a refusal names the credentials that the client lacks", async () => {
  const refused = bank(new Script(reply(401)), {}).accounts.create({});
  await assert.rejects(refused, /The client has no oauth or apiKey/);
});
