/** A webhook request gives its event only if the service signed it, and not long ago. */

import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import type { Signing } from "../runtime/signatures.ts";
import { unwrapWebhook } from "../runtime/webhooks.ts";
import { Client, WebhookError, webhooks } from "../store/index.ts";

const secret = `whsec_${btoa("a secret of 23 bytes...")}`;
const BODY = '{"type": "order.paid", "data": {"itemName": "é"}}';

function signed(body: string, age = 0) {
  const timestamp = String(Math.floor(Date.now() / 1000) - age);
  const hmac = createHmac("sha256", "a secret of 23 bytes...").update(`m1.${timestamp}.${body}`);
  const signature = `v1,${btoa("another")} v1,${hmac.digest("base64")}`;
  return { "Webhook-Id": "m1", "Webhook-Timestamp": timestamp, "Webhook-Signature": signature };
}

function unwrapBy(signing: Signing, body: string, signature: string, secret: string) {
  const receiver = { signing, variable: "UNSET", takesBytes: true };
  return unwrapWebhook(receiver, body, { [signing.header]: signature }, { secret });
}

test("a signed request gives its typed event", async () => {
  const rotated = { secret: [`whsec_${btoa("the one before")}`, secret] };
  for (const event of [
    await webhooks.unwrap(BODY, signed(BODY), { secret }),
    await new Client().webhooks.unwrap(Buffer.from(BODY), new Headers(signed(BODY)), rotated),
  ]) {
    assert("type" in event && event.type === "order.paid");
    assert.equal(event.data?.itemName, "é");
  }
});

test("the secret may be in the environment, and is never empty", async (context) => {
  for (const none of [undefined, "", " ", [], "whsec_"]) {
    await assert.rejects(webhooks.unwrap(BODY, signed(BODY), { secret: none }), WebhookError);
  }
  process.env["STORE_WEBHOOK_SECRET"] = secret;
  context.after(() => delete process.env["STORE_WEBHOOK_SECRET"]);
  assert.deepEqual(await webhooks.unwrap(BODY, signed(BODY)), JSON.parse(BODY));
});

test("a request that was changed, is old or cannot be read is refused", async () => {
  for (const [body, headers, message] of [
    [`${BODY} `, signed(BODY), /does not match/],
    [BODY, { ...signed(BODY), "Webhook-Id": "m2" }, /does not match/],
    [BODY, { ...signed(BODY), "Webhook-Signature": "v1," }, /does not match/],
    [BODY, {}, /no webhook-signature header/],
    [BODY, signed(BODY, 3600), /ms old/],
    [BODY, signed(BODY, -3600), /ms ahead/],
    [JSON.parse(BODY), signed(BODY), /not parsed data/],
    ["<a/>", signed("<a/>"), /is not JSON/],
  ] as const) {
    const refused = webhooks.unwrap(body, headers, { secret });
    await assert.rejects(refused, { name: "WebhookError", message });
  }
});

test("GitHub's example and Stripe's scheme are checked", async () => {
  const github: Signing = { scheme: "hmac", header: "x-hub", prefix: "sha256=", encoding: "hex" };
  const example = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17";
  const hello = await unwrapBy(github, "Hello, World!", example, "It's a Secret to Everybody");
  assert.deepEqual(hello, new TextEncoder().encode("Hello, World!"));

  const stripe: Signing = { ...github, scheme: "stripe" };
  const now = Math.floor(Date.now() / 1000);
  const digest = createHmac("sha256", secret).update(`${now}.{}`).digest("hex");
  assert.deepEqual(await unwrapBy(stripe, "{}", `t=${now},v1=00,v1=${digest}`, secret), {});
  await assert.rejects(unwrapBy(stripe, "{}", `t=${now},v0=${digest}`, secret), WebhookError);
});
