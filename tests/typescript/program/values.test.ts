/** Values go out and come back as they are, or are refused. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, type models, UsageError } from "../bank/index.ts";
import * as studio from "../studio/index.ts";
import { reply, Script } from "./script.ts";

test("a 64-bit integer keeps its digits in an answer, a path and a body", async () => {
  const text = '{"id":9223372036854775807}';
  const script = new Script(reply(200, `{"items": [${text}, {"id": 7}]}`), {}, reply(201, {}));
  const { accounts } = new Client(script.options);

  const [long, short] = await accounts.list().toArray();
  assert(long && short);
  assert.deepEqual([long.id, short.id], [2n ** 63n - 1n, 7]);
  await long.get();
  await accounts.create(long.inner);

  assert.equal(script.lines[1], "GET /accounts/9223372036854775807");
  assert.equal(script.requests[2]?.text, text);
});

test("a key such as __proto__ is only data", async () => {
  const there = '{"__proto__":{"admin":true},"labels":{"constructor":"a"}}';
  const script = new Script(reply(200, there), reply(200, there, { etag: '"1"' }), {});
  const account = await new Client(script.options).accounts.get(1);
  assert.deepEqual(Object.keys(account.inner), ["__proto__", "labels"]);
  assert(!("admin" in account.inner));

  await account.update().withLabel("__proto__", "b").apply();

  assert.equal(script.requests[2]?.text, there.replace('"a"', '"a","__proto__":"b"'));
  assert(!("admin" in {}));
});

test("a variant is sent with its tag first, and a decimal with its digits", async () => {
  const script = new Script(reply(201, {}), reply(201, {}));
  const { payments } = new Client(script.options);
  const method: models.Cheque = { serial: "2", kind: "cheque" };

  await payments.define().withMethod({ number: "1", kind: "card" }).create();
  await payments.create({ method, amount: "0.12345678901234567890" });

  assert.deepEqual(
    script.requests.map((each) => each.text),
    [
      '{"method":{"kind":"card","number":"1"}}',
      '{"method":{"kind":"cheque","serial":"2"},"amount":"0.12345678901234567890"}',
    ],
  );
  // @ts-expect-error A variant needs its tag.
  ({ method: { serial: "2" } }) satisfies models.Payment;
});

test("a chain on a union sends the tag of the one variant that fits", async () => {
  const script = new Script(reply(204));
  await new studio.Client(script.options).props.define().withSize(2).create();
  assert.equal(script.requests[0]?.text, '{"kind":"Hat","size":2}');
});

test("an object that a shortcut began needs its required fields", async () => {
  const account = new Client(new Script().options).accounts.define().withStreet("High");
  await assert.rejects(account.create(), /needs address.city\.$/);
});

test("what JSON would change is refused", async () => {
  const { accounts } = new Client(new Script().options);
  for (const name of [NaN, new Map(), Buffer.from("a"), new Blob([]), new Date(NaN), () => 1]) {
    await assert.rejects(accounts.create({ name } as any), UsageError);
  }
});

test("a date or a URL in a query is its text", async () => {
  const script = new Script({}, {});
  for (const since of [new Date(0), new URL("https://a.test/")]) {
    await new Client(script.options).accounts.get(1, { since } as any);
  }
  const sent = script.requests.map(({ url }) => url.searchParams.get("since"));
  assert.deepEqual(sent, ["1970-01-01T00:00:00.000Z", "https://a.test/"]);
});

test("a misspelt option, and a key that leads elsewhere, are refused", async () => {
  const client = new Client(new Script().options);
  assert.throws(() => new Client({ apikey: "k" } as any), /no option apikey/);
  await assert.rejects(client.accounts.get(1, { sinse: "" } as any), /no option sinse/);
  for (const key of ["", ".", "..", "%2e%2E", undefined, null]) {
    await assert.rejects(client.payments(key as any).delete(), UsageError);
  }
});
