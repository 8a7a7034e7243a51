/** A resource that the service gave is called by the right key. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../keys/index.ts";
import { reply, Script } from "./script.ts";

test("an envelope is opened around an answer and around each listed item", async () => {
  const note = { data: { note_id: "7", text: "t" } };
  const script = new Script({ ...note, status: "ok" }, { data: [note] }, reply(204), reply(204));
  const { notes } = new Client(script.options);

  for (const made of [await notes.create({}), await notes.list().first()]) {
    assert.equal(made?.text, "t");
    await made.delete();
  }

  assert.deepEqual(script.lines.slice(2), ["DELETE /notes/7", "DELETE /notes/7"]);
});

test("each path gets the key that it takes", async () => {
  const project = { id: 7, slug: "web" };
  const script = new Script([project], reply(204), project, reply(204));
  const { projects } = new Client(script.options);

  const listed = await projects.list().first();
  await listed?.withOptions({ timeout: 9000 }).builds("b").delete();
  await listed?.refresh();
  await projects(8).builds("b").delete();

  assert.deepEqual(script.lines.slice(1), [
    "DELETE /projects/web/builds/b",
    "GET /projects/7",
    "DELETE /projects/8/builds/b",
  ]);
});

test("a call throws where the key that it takes is unknown", async () => {
  const project = await new Client(new Script([{ id: 7 }]).options).projects.list().first();
  assert(project);
  await assert.rejects(project.builds("b").delete(), /by its `slug`/);
  await assert.rejects(project.archive(), /by another key/);
});

test("after an empty answer, a new resource shows what was sent", async () => {
  const script = new Script(reply(201, null, { location: "/notes/7" }), reply(204), reply(204));
  const client = new Client(script.options);

  const note = await client.notes.define().withText("t").create();
  await note.delete();
  const board = await client.boards.create("b", { title: "x" });

  assert.deepEqual([note.text, script.lines[1], board.title], ["t", "DELETE /notes/7", "x"]);
});

test("a resource keeps the options of its call, but not its idempotency key", async () => {
  const script = new Script({ data: { note_id: "7" } }, reply(204));
  const headers = { "Idempotency-Key": "once", "X-Tenant": "t" };

  const note = await new Client(script.options).notes.define().withOptions({ headers }).create();
  await note.delete();

  assert.deepEqual(script.header("idempotency-key"), ["once", null]);
  assert.deepEqual(script.header("x-tenant"), ["t", "t"]);
});
