/** Batch AI's chain, as the README shows it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, MissingFieldError } from "../batchai/index.ts";
import { Script } from "./script.ts";

const WORKSPACE = "/subscriptions/s/resourceGroups/ml/providers/Microsoft.BatchAI/workspaces/w";

function workspaceOf(script: Script) {
  return new Client({ ...script.options, subscriptionId: "s" })
    .resourceGroups("ml")
    .workspaces("w");
}

test("the chain creates a job and lists its files", async () => {
  const script = new Script(
    { properties: { toolType: "pytorch" } },
    { value: [{ name: "stdout.txt" }], nextLink: "/more" },
    { value: [{ name: "stderr.txt" }] },
  );
  const workspace = workspaceOf(script);
  const experiment = workspace.experiments("e");

  const job = await experiment.jobs
    .define("run-1")
    .withCluster(workspace.clusters("gpu"))
    .withNodeCount(2)
    .withStdOutErrPathPrefix("out")
    .definePyTorch()
    .withPythonScriptFilePath("train.py")
    .attach()
    .create();
  const files = await job.listOutputFiles({ outputdirectoryid: "stdouterr" }).toArray();

  assert.equal(script.lines[0], `PUT ${WORKSPACE}/experiments/e/jobs/run-1?api-version=2018-05-01`);
  assert.deepEqual(script.bodies[0], {
    properties: {
      cluster: { id: `${WORKSPACE}/clusters/gpu` },
      nodeCount: 2,
      stdOutErrPathPrefix: "out",
      pyTorchSettings: { pythonScriptFilePath: "train.py" },
    },
  });
  assert.equal(job.parent, experiment);
  assert.equal(job.toolType, "pytorch");
  assert.deepEqual(files, [{ name: "stdout.txt" }, { name: "stderr.txt" }]);
});

test("without types, what is missing is named before anything is sent", async () => {
  const script = new Script();
  const job: any = workspaceOf(script).experiments("e").jobs.define("j");

  await assert.rejects(job.withNodeCount(1).create(), (error) => {
    assert(error instanceof MissingFieldError);
    return /withCluster\(\), withStdOutErrPathPrefix\(\)/.test(error.message);
  });
  assert.deepEqual(script.lines, []);
});

test("a definition that was left open is named", async () => {
  const cluster = workspaceOf(new Script()).clusters.define("c").withVmSize("s").withUserName("u");
  cluster.defineAutoScale();
  await assert.rejects(cluster.create(), /needs attach\(\) on AutoScale/);
});

test("an open definition does not undo what was set beside it", () => {
  const cluster = workspaceOf(new Script()).clusters.define("c").withVmSize("s").withUserName("u");
  const account = cluster.defineUserAccountSettings().withAdminUserName("ops");
  cluster.withPassword("p");
  assert.throws(() => account.attach(), /userAccountSettings was also set/);
});
