/** What Microsoft's hand-written SDK sent to the real service, sent again by chains. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { Client } from "../batchai/index.ts";
import { reply, Script } from "./script.ts";

const SUBSCRIPTION = "00000000-0000-0000-0000-000000000000";
const ORIGIN = "https://management.azure.com";
const ROOT = "$AZ_BATCHAI_MOUNT_ROOT/azurefileshare";

async function replay(context: TestContext, name: string, story: (client: Client) => unknown) {
  const path = `${process.env["RECORDINGS"]}/${name}.json`;
  if (!existsSync(path)) return context.skip("needs ../shared, beside the checkout");
  const exchanges: any[] = JSON.parse(readFileSync(path, "utf8"));
  const script = new Script(...exchanges.map((e) => reply(e.status, e.response, e.headers)));
  const options = { baseUrl: undefined, subscriptionId: SUBSCRIPTION, azureAuth: "t" };

  await story(new Client({ ...script.options, ...options }));

  assert.deepEqual(
    script.requests.map(({ method, url }, index) => [method, url.href, script.bodies[index]]),
    exchanges.map(({ method, url, body }) => [method, new URL(url, ORIGIN).href, body]),
  );
  assert.deepEqual(new Set(script.header("authorization")), new Set(["Bearer t"]));
}

function subnet(group: string, network: string): string {
  const provider = `/subscriptions/${SUBSCRIPTION}/resourceGroups/${group}/providers`;
  return `${provider}/Microsoft.Network/virtualNetworks/${network}/subnets/MySubnet`;
}

function newWorkspace(client: Client, group: string, name: string) {
  const { workspaces } = client.resourceGroups(group);
  return workspaces.define(name).withLocation("westus2").withTags({}).create();
}

test("a job is created", (context) =>
  replay(context, "create-job", async (client) => {
    const workspace = await newWorkspace(client, "rgd5c66439", "ws41862882");
    const experiment = await workspace.experiments.define("exp68282d").create();
    const cluster = await workspace.clusters
      .define("cluster53067173")
      .withVmSize("Standard_D1_v2")
      .withUserName("tirekicker")
      .withPassword("MGMT_PLACEHOLDER")
      .defineAutoScale()
      .withMinimumNodeCount(1)
      .withMaximumNodeCount(1)
      .attach()
      .create();
    const job = await experiment.jobs
      .define("myJob")
      .withCluster(cluster)
      .withNodeCount(1)
      .withStdOutErrPathPrefix(ROOT)
      .defineCognitiveToolkit()
      .withPythonScriptFilePath("$AZ_BATCHAI_INPUT_SAMPLE/ConvNet_MNIST.py")
      .withCommandLineArgs("$AZ_BATCHAI_INPUT_SAMPLE $AZ_BATCHAI_OUTPUT_MODEL")
      .attach()
      .defineInputDirectory()
      .withId("SAMPLE")
      .withPath(`${ROOT}/mnistcntksample`)
      .attach()
      .defineOutputDirectory()
      .withId("MODEL")
      .withPathPrefix(`${ROOT}/model`)
      .attach()
      .defineOutputDirectory()
      .withId("OUTPUT")
      .withPathPrefix(`${ROOT}/output`)
      .withPathSuffix("suffix")
      .attach()
      .withContainerImage("microsoft/cntk:2.1-gpu-python3.5-cuda8.0-cudnn6.0")
      .create();
    // The service calls it `myjob`; the resource keeps the key it was opened with.
    assert.equal(await job.refresh(), job);
    assert.deepEqual([job.name, job.toolType, job.cluster?.id], ["myjob", "cntk", cluster.id]);
  }));

test("a cluster is created and updated", (context) =>
  replay(context, "create-update-cluster", async (client) => {
    const workspace = await newWorkspace(client, "rg05991241", "wsec259045");
    const cluster = await workspace.clusters
      .define("cluster99796928")
      .withVmSize("Standard_D1_v2")
      .withUserName("tirekicker")
      .withPassword("MGMT_PLACEHOLDER")
      .withVmPriority("lowpriority")
      .defineAutoScale()
      .withMinimumNodeCount(1)
      .withMaximumNodeCount(1)
      .attach()
      .defineVirtualMachineImage()
      .withPublisher("microsoft-ads")
      .withOffer("linux-data-science-vm-ubuntu")
      .withSku("linuxdsvmubuntu")
      .attach()
      .defineSetupTask()
      .withCommandLine("echo Hello World!")
      .withStdOutErrPathPrefix("./outputpath")
      .attach()
      .defineAzureFileShare()
      .withAccountName("sa55b31645a0")
      .withAzureFileUrl("dummy_uri")
      .withAccountKey("dummy_key")
      .withRelativeMountPath("azurefileshare")
      .attach()
      .defineAzureBlobFileSystem()
      .withAccountName("sa55b31645a0")
      .withContainerName("mycontainer")
      .withAccountKey("dummy_key")
      .withRelativeMountPath("myblobsystem")
      .attach()
      .defineAppInsights()
      .withComponent("appinsightsId")
      .withInstrumentationKey("appInsightsKey")
      .attach()
      .withSubnet(subnet("rg05991241", "vnet90153"))
      .create();
    assert.equal(cluster.allocationState, "resizing");
    await cluster
      .update()
      .defineAutoScale()
      .withMinimumNodeCount(1)
      .withMaximumNodeCount(2)
      .withInitialNodeCount(2)
      .attach()
      .apply();
    assert.equal(cluster.scaleSettings?.autoScale?.maximumNodeCount, 2);
  }));

test("a file server is created", (context) =>
  replay(context, "create-file-server", async (client) => {
    const workspace = await newWorkspace(client, "rg20c63426", "ws7ae19019");
    const server = await workspace.fileServers
      .define("fsad498830a6")
      .withVmSize("Standard_D1_v2")
      .withUserName("tirekicker")
      .defineDataDisks()
      .withDiskSizeInGb(10)
      .withDiskCount(2)
      .withStorageAccountType("Standard_LRS")
      .withCachingType("readwrite")
      .attach()
      .withPassword("MGMT_PLACEHOLDER")
      .withSubnet(subnet("rg20c63426", "vnet99484"))
      .create();
    assert.equal(server.mountSettings?.mountPoint, "/data");
  }));

test("usages are listed", (context) =>
  replay(context, "list-usages", async (client) => {
    const usage = await client.locations("westeurope").usages.list().first();
    assert.deepEqual([usage?.name?.value, usage?.limit], ["Total Cluster vCPUs", 100]);
  }));
