/** The SDK believes the answer over the spec. tests/answers has the same for Python. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import * as bank from "../bank/index.ts";
import * as sdk from "../studio/index.ts";
import { reply, Script } from "./script.ts";

const FILM = { id: "1", name: "Up" };
const accepted = (headers = {}) => reply(202, null, { location: "/jobs/1", ...headers });
const render = (phase: string) => ({ id: "r1", progress: { phase } });
const studio = (...answers: Script["answers"]) => new sdk.Client(new Script(...answers).options);

test("work that the spec does not announce is waited for", async () => {
  const monitored = { "operation-location": "/jobs/1", location: "/films/1" };
  for (const [script, polled] of [
    [new Script(accepted(), reply(202), FILM), "/jobs/1 /jobs/1"],
    [
      new Script(
        accepted(),
        { status: "queued" },
        reply(303, null, { location: "/films/1" }),
        FILM,
      ),
      "/jobs/1 /jobs/1 /films/1",
    ],
    [new Script(accepted(monitored), { status: "Succeeded" }, FILM), "/jobs/1 /films/1"],
  ] as const) {
    const client = new sdk.Client({ ...script.options, baseUrl: "http://api.example.test/v1" });
    const film = await client.films.define().withName("Up").create();
    assert.deepEqual(film.inner, FILM);
    assert.equal(script.lines.slice(1).join(" ").replaceAll("GET ", ""), polled);
  }
});

test("work that fails throws, whatever the first answer showed", async () => {
  const failed = { status: "Failed", error: { message: "No quota." } };
  const first = reply(201, FILM, { "azure-asyncoperation": "/jobs/1" });
  await assert.rejects(studio(first, failed).inner.createFilm({ body: {} }), /No quota/);
  for (const last of [{ state: "FAILED" }, { properties: { provisioningState: "Failed" } }]) {
    await assert.rejects(studio(accepted(), last).films("1").delete(), sdk.OperationFailedError);
  }
});

test("work that cannot be followed is said to be pending", async () => {
  for (const call of [
    () => studio(reply(202, { ticket: 1 })).films.create({}),
    () => studio(reply(202)).films("1").delete(),
    () => studio(reply(202, {})).films("1").get(),
    () => studio(reply(202, [])).films.list().toArray(),
    () => studio(reply(202)).films("1").archive(),
    () => studio(accepted(), reply(404)).films("1").delete(),
    () => new bank.Client(new Script(reply(202, { ticket: "t" })).options).accounts.create({}),
  ]) {
    await assert.rejects(call, { name: "OperationPendingError", status: 202 });
  }
});

test("the inner layer gives a listed 202 as it is", async () => {
  assert.equal(await studio(accepted()).inner.getFilm("1"), undefined);
});

test("a poller can be asked again after its deadline", async () => {
  const running = () => reply(202, null, { "retry-after": "0" });
  const script = new Script(accepted(), running, { status: "done" });
  const poller = await new sdk.Client({ fetch: script.fetch }).films("1").beginArchive();

  await assert.rejects(poller.result({ timeout: 0 }), sdk.PollingTimeoutError);
  assert(!poller.done);
  await poller.result();

  assert.deepEqual([poller.done, poller.status], [true, "done"]);
});

test("a configured job is read until it is done", async () => {
  const script = new Script(reply(201, render("new")), render("drawing"), render("READY"));
  const made = await new sdk.Client({ ...script.options, query: { v: 2 } }).renders.create({});
  assert.deepEqual(made.inner, render("READY"));
  assert.deepEqual(script.lines, [
    "POST /renders?v=2",
    "GET /renders/r1?v=2",
    "GET /renders/r1?v=2",
  ]);

  const create = (last: object) => studio(reply(201, render("new")), last).renders.create({});
  await assert.rejects(create(render("dropped")), /ended as dropped/);
  await assert.rejects(create({}), /status is missing/);
});

test("a web page or cut-off text is no resource", async () => {
  const page = reply(200, "<html>Sign in</html>", { "content-type": "text/html" });
  await assert.rejects(studio(page).films.get("1"), /is a web page/);
  await assert.rejects(studio(reply(200, '{"id": ')).films.get("1"), /not valid JSON/);
});

test("a redirect keeps a write whole, or is not followed", async () => {
  const moved = (status: number, location = "/v2/films") => reply(status, null, { location });
  await assert.rejects(studio(moved(302)).films.create(FILM), /turn a write into a GET/);
  await assert.rejects(studio(moved(307, "https://a.test")).films.create(FILM), /another origin/);

  const script = new Script(moved(301), FILM);
  await new sdk.Client(script.options).films.create(FILM);
  assert.deepEqual([script.lines[1], script.bodies[1]], ["POST /v2/films", FILM]);
});

test("a long Retry-After is not cut short", async () => {
  const client = studio(reply(429, null, { "retry-after": "3600" })).withOptions({ maxRetries: 3 });
  await assert.rejects(client.films.get("1"), { name: "RateLimitError", message: /wait 3600 s/ });
});

test("an undeclared body is kept, and no log shows it", async () => {
  const script = new Script(
    reply(200, { token: "shown-once" }, { location: "/passes/p1" }),
    reply(204),
  );
  const made = await new sdk.Client(script.options).passes.define().withName("a").create();
  await made.delete();

  assert.deepEqual(made.inner, { token: "shown-once" });
  assert.doesNotMatch(inspect(made), /shown-once/);
  assert.equal(script.lines[1], "DELETE /passes/p1");
});

test("added query parameters go with every page", async () => {
  const script = new Script([{ id: "5" }], [{ id: "6" }], []);
  const { films } = new sdk.Client(script.options);
  await films
    .withOptions({ query: { offset: 4, tags: ["a", "b"] } })
    .list()
    .toArray();
  assert.deepEqual(
    script.lines,
    [4, 5, 6].map((offset) => `GET /films?offset=${offset}&tags=a&tags=b`),
  );
});

test("an empty filter is refused", async () => {
  await assert.rejects(studio().inner.deleteFilms({ ids: [] }), /ids is empty/);
});

test("a related body starts with its root, which is no file, and names its type", async () => {
  const script = new Script(reply(204));
  await new sdk.Client(script.options).inner.addScene({ body: { clip: "x", script: "{}" } });

  assert.match(String(script.header("content-type")), /; type="application\/json"/);
  assert.deepEqual(script.requests[0]?.text.match(/name=.*/g), [
    'name="script"',
    'name="clip"; filename="clip"',
  ]);
});

test("a server stream under JSON is iterated", async () => {
  const names = [];
  const news = await studio(reply(200, '{"name": "a"}\n{"name": "b"}\n')).inner.watchNews();
  for await (const film of news) names.push(film.name);
  assert.deepEqual(names, ["a", "b"]);
});

test("an event with empty data is one, and an event with no data is none", async () => {
  const body = reply(200, "data:\n\nevent: ping\n\n", { "content-type": "text/event-stream" });
  const events = [];
  for await (const { event, data } of await studio(body).inner.hearGossip())
    events.push(event, data);
  assert.deepEqual(events, ["message", ""]);
});
