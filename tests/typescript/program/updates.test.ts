/** What an update sends in each format. tests/fluent has the same for Python. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as bank from "../bank/index.ts";
import { Client } from "../shop/index.ts";
import { reply, Script } from "./script.ts";

const WALL = {
  name: "old",
  rules: [{ port: 22, new: null }],
  site: { city: "Oslo", floor: 2 },
  tags: { owner: "ann" },
};
const tagged = (etag: string) => reply(200, WALL, { etag });

test("a strategic merge names one item, and needs nothing else", async () => {
  const script = new Script({});
  const plan = new Client(script.options).apps("a").update().definePlan();
  const container = plan.defineContainer().withName("web").withUser("root");
  const nameless: any = new Client().apps("a").update().definePlan().defineContainer();

  await container.attach().attach().apply();

  assert.deepEqual(script.header("content-type"), ["application/strategic-merge-patch+json"]);
  assert.deepEqual(script.bodies, [{ plan: { containers: [{ name: "web", user: "root" }] } }]);
  assert.throws(() => nameless.attach(), /needs withName\(\)\.$/);
});

test("a strategic merge reads the lists that have no key", async () => {
  const metadata = { resourceVersion: "7", finalizers: ["a", "b"] };
  const script = new Script({ metadata, plan: { rules: [{ port: 1 }] } }, {});
  const update = new Client(script.options).apps("a").update();

  update.withMetadata({ finalizers: ["b"] });
  await update.definePlan().defineRule().withPort(2).attach().attach().apply();

  assert.deepEqual(script.bodies[1], {
    metadata: { ...metadata, finalizers: ["b"], "$deleteFromPrimitiveList/finalizers": ["a"] },
    plan: { rules: [{ port: 1 }, { port: 2 }] },
  });
});

test("a plain patch reads only for what it adds to, and a strong ETag guards it", async () => {
  const script = new Script(WALL, tagged('"1"'), WALL, tagged('W/"1"'), WALL);
  const wall = new Client(script.options).walls("w");

  await wall.update().withName("new").withRules([]).apply();
  const update = wall.update().defineRule().withPort(80).attach().withTag("env", "live");
  await update.defineSite().withStreet("High").attach().apply();
  await wall.update().withTag("a", "b").apply();

  assert.deepEqual(script.bodies[0], { name: "new", rules: [] });
  assert.deepEqual(script.bodies[2], {
    rules: [{ port: 22, new: null }, { port: 80 }],
    site: { city: "Oslo", floor: 2, street: "High" },
    tags: { owner: "ann", env: "live" },
  });
  assert.deepEqual(script.header("if-match"), [null, null, '"1"', null, null]);
});

test("a required If-Match is the caller's, or else what was read", async () => {
  const script = new Script(tagged('"1"'), WALL, tagged('"1"'), WALL, WALL);
  const update = () => new bank.Client(script.options).accounts(1).update().withName("n");

  await update().apply();
  await update().apply({ ifMatch: '"0"' });
  await assert.rejects(update().apply(), /no strong entity tag/);

  assert.deepEqual(script.header("if-match"), [null, '"1"', null, '"0"', null]);
});

test("a JSON Patch appends where a merge patch cannot", async () => {
  const script = new Script(WALL, WALL, WALL);
  const gate = new Client(script.options).gates("g");

  await gate.update().withTag("a", "b").apply();
  await gate.update().defineRule().withPort(80).attach().apply();

  const steps = [{ op: "add", path: "/rules/-", value: { port: 80 } }];
  assert.deepEqual(script.bodies, [{ tags: { a: "b" } }, null, steps]);
  assert.equal(script.header("content-type")[2], "application/json-patch+json");
});

test("the caller's media type chooses the format, and a condition is for the write", async () => {
  const script = new Script({ plan: { containers: [{ name: "db" }] } }, {});
  const headers = { "Content-Type": "application/merge-patch+json", "If-Match": '"1"' };
  const plan = new Client(script.options).apps("a").update().withOptions({ headers }).definePlan();

  await plan.defineContainer().withName("web").attach().attach().apply();

  assert.deepEqual(script.bodies[1], { plan: { containers: [{ name: "db" }, { name: "web" }] } });
  assert.equal(script.header("content-type")[1], headers["Content-Type"]);
  assert.deepEqual(script.header("if-match"), [null, '"1"']);
});

test("a read that is pending, or gives no data, is not written back", async () => {
  const page = reply(200, "<html></html>", { "content-type": "text/html" });
  for (const answer of [reply(202, {}), reply(200), page]) {
    const script = new Script(answer);
    const update = new Client(script.options).walls("w").update().withTag("a", "b");
    await assert.rejects(update.apply(), /still pending|Nothing was changed/);
    assert.equal(script.requests.length, 1);
  }
});

test("what cannot be read is not added to", async () => {
  const hedge = new Client(new Script().options).hedges("h");
  await assert.rejects(hedge.update().withTag("a", "b").apply(), /\/tags.*`update: merge-patch`/);
});

test("what cannot be read is sent whole, or not at all", async () => {
  const script = new Script(reply(204), reply(204), [{ id: "1", name: "n" }]);
  const { hedges, moats, towers } = new Client(script.options);
  const site = () => hedges("h").update().defineSite().withCity("Oslo");
  const moat = () => moats("m").update().withName("n").withNote(null).withRules([]);

  await assert.rejects(site().attach().apply(), /erase \/site\/street,/);
  await assert.rejects(moat().withTag("a", "b").apply(), /erase site, tags\..*client.inner/);
  await site().withStreet("High").attach().apply();
  await moat().withTags({}).withSite({ city: "Oslo" }).apply();
  const [tower] = await towers.list().toArray();
  await assert.rejects(tower!.update().withTag("a", "b").apply(), /erase \/tags,/);

  assert.deepEqual(script.lines, ["PATCH /hedges/h", "PUT /moats/m", "GET /towers"]);
});

test("an update mask lists what was set", async () => {
  const script = new Script(WALL);
  const dam = new Client(script.options).dams("d");
  await dam.update().withName("n").apply();
  await assert.rejects(dam.update().apply(), /sets nothing/);
  assert.deepEqual(script.lines, ["PATCH /dams/d?updateMask=name"]);
});

test("a PUT writes back all that was there, digit for digit", async () => {
  const there = '"email":"e","balance":1.123456789012345678,"team":{"id":"t"},"x":1.0';
  const script = new Script(reply(200, `{"member": {${there}}}`), { member: WALL });
  const update = new Client(script.options).members("m").update();

  await update.defineMember().withName("Anne").attach().apply();

  assert.equal(script.requests[1]?.text, `{"member":{"team_id":"t",${there},"name":"Anne"}}`);
});

test("a PUT asks for what is shown in another shape", async () => {
  const there = { member: { rights: { admin: { enabled: true }, note: "n" } } };
  const script = new Script(there, there, there);
  const member = () => new Client(script.options).members("m").update().defineMember();

  await assert.rejects(member().withName("A").attach().apply(), /rights.admin in another form/);
  await member().defineRights().withAdmin(false).attach().attach().apply();

  assert.deepEqual(script.bodies[2], { member: { rights: { admin: false, note: "n" } } });
});

test("a PUT that cannot read keeps what was listed, or throws", async () => {
  const script = new Script([{ id: "1", text: "a", colour: "red" }], reply(204));
  const { signs } = new Client(script.options);

  await assert.rejects(signs("1").update().withText("b").apply(), /would erase colour/);
  const sign = await signs.list().first();
  await sign?.update().withText("b").apply();

  assert.deepEqual(script.bodies[1], { id: "1", text: "b", colour: "red" });
  assert.deepEqual([sign?.text, sign?.colour], ["b", "red"]);
});

test("after an empty answer, a resource shows the new values", async () => {
  for (const collection of ["walls", "fences"] as const) {
    for (const [status, shown] of Object.entries({ 200: "NEW", 500: "new" })) {
      const script = new Script(WALL, reply(204), reply(Number(status), { ...WALL, name: "NEW" }));
      const wall = await new Client(script.options)[collection].get("w");

      assert.equal(await wall.update().withName("new").apply(), wall);

      assert.deepEqual([wall.name, wall.site?.city], [shown, "Oslo"]);
    }
  }
});

test("any chain of setters changes what it set, and nothing else", async () => {
  let seed = 1;
  const random = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  for (let round = 0; round < 100; round++) {
    const there = Object.fromEntries(Object.entries(WALL).filter(() => random(3)));
    const wanted: any = structuredClone(there);
    const answer = () => reply(200, { id: 1, ...there });
    const script = new Script(answer, answer);
    const update = new Client(script.options).walls("w").update();
    for (let left = 1 + random(4); left; left--) {
      const [word = "", port] = [["a", "b/c", "~0"][random(3)], random(9)];
      [
        () => update.withName((wanted.name = word)),
        () => update.withTag(word, ((wanted.tags ??= {})[word] = String(port))),
        () => (update.defineRule().withPort(port).attach(), (wanted.rules ??= []).push({ port })),
        () => update.withRules((wanted.rules = [{ port }])),
        () => (update.defineSite().withStreet(word).attach(), ((wanted.site ??= {}).street = word)),
      ][random(5)]?.();
    }
    await update.apply();
    assert.deepEqual({ ...there, ...Object(script.bodies.at(-1)) }, wanted);
  }
});
