/**
 * Everyday work on a Kubernetes API server, with the SDK that its own spec gives.
 *
 * Run it with NODE_EXTRA_CA_CERTS set to the server's certificate.
 */

import { Client, ConflictError, type models } from "kube";

const client = new Client({
  baseUrl: process.env["KUBERNETES_URL"],
  bearerToken: `Bearer ${process.env["KUBERNETES_TOKEN"]}`,
});
const core = client.namespaces("default");
const deployments = client.apps.namespaces("default").deployments;

const labels = { app: "shop" };
const containers = [
  { name: "web", image: "web:1" },
  { name: "log", image: "log:1" },
];
const template = { metadata: { labels }, spec: { containers } };
const definition = deployments
  .define()
  .withMetadata({ name: "shop" })
  .withSpec({ selector: { matchLabels: labels }, template });
const shop = await definition.create();

// Change one image. The other container is not sent, and stays as it is.
const podSpec = shop.update().defineSpec().defineTemplate().defineSpec();
const web = podSpec.defineContainer().withName("web").withImage("web:2");
await web.attach().attach().attach().attach().apply();
console.log(shop.spec?.template.spec?.containers.map((each) => each.image));

for (let number = 0; number < 120; number++) {
  await core.configmaps.create({ metadata: { name: `map-${number}`, labels } });
}
const sizes = [];
let since;
for await (const page of core.configmaps.list({ labelSelector: "app=shop", limit: 50 }).pages()) {
  sizes.push(page.items.length);
  since = (page.body as models.ConfigMapList).metadata?.resourceVersion;
}
console.log(sizes);

// Watch from where that list ended.
await core.configmaps("map-7").update().withData({ colour: "red" }).apply();
const changed = await core.configmaps.list({ watch: true, resourceVersion: since }).first();
console.log(changed?.metadata?.name, changed?.data);

const pod = await core.pods.create({ metadata: { name: "one" }, spec: { containers } });
console.log(pod.status?.phase);

try {
  await definition.create();
} catch (error) {
  if (!(error instanceof ConflictError)) throw error;
  console.log(error.status, error.detail);
}

await shop.delete();
await pod.delete();
await core.configmaps.deleteAll({ labelSelector: "app=shop" });
const left = await core.configmaps.list({ labelSelector: "app=shop" }).toArray();
console.log((await deployments.list().toArray()).length, left.length);
