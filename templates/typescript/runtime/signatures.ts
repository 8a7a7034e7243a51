/** Checks that a webhook request was signed by the service, and not long ago. */

import { WebhookError } from "./errors.ts";
import { fromBase64 } from "./media.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** How the HMAC-SHA256 of a request is sent. */
export interface Signing {
  /** `standard` and `stripe` sign the time too; `hmac` signs the body alone. */
  scheme: "standard" | "stripe" | "hmac";
  header: string;
  prefix: string;
  encoding: "hex" | "base64";
}

/** What a request's headers say. */
interface Claim {
  signatures: string[];
  /** The text that is signed together with the body. */
  beforeBody: string;
  timestamp?: string;
}

/** Throws unless one of the signatures is by one of the secrets. `tolerance` is in milliseconds. */
export async function checkSignature(
  signing: Signing,
  body: Bytes,
  headers: ReadonlyMap<string, string>,
  secrets: readonly string[],
  tolerance: number,
): Promise<void> {
  const keys = await Promise.all(secrets.map((secret) => keyOf(signing, secret)));
  const { signatures, beforeBody, timestamp } = claimOf(signing, headers);
  const signed = await new Blob([beforeBody, body]).arrayBuffer();
  const expected = await Promise.all(keys.map((key) => crypto.subtle.sign("HMAC", key, signed)));
  const given = signatures.map(signing.encoding === "hex" ? fromHex : fromBase64);
  if (!expected.some((digest) => given.some((each) => isSame(new Uint8Array(digest), each)))) {
    throw new WebhookError(
      "The signature does not match. Check the secret, and pass the body exactly as it came.",
    );
  }
  if (timestamp !== undefined) checkTime(timestamp, tolerance);
}

function claimOf(signing: Signing, headers: ReadonlyMap<string, string>): Claim {
  const header = (name: string) => {
    const value = headers.get(name);
    if (!value) throw new WebhookError(`The request has no ${name} header.`);
    return value;
  };
  const text = header(signing.header);
  if (signing.scheme === "standard") {
    const family = signing.header.replace(/signature$/, "");
    const [id, timestamp] = [header(`${family}id`), header(`${family}timestamp`)];
    const signatures = text.match(/(?<=(?:^|[\s,])v1,)[^\s,]+/g) ?? [];
    return { signatures, beforeBody: `${id}.${timestamp}.`, timestamp };
  }
  const parts = text.split(",").map((part) => part.trim());
  const after = (prefix: string) =>
    parts.filter((part) => part.startsWith(prefix)).map((part) => part.slice(prefix.length));
  if (signing.scheme === "hmac") return { signatures: after(signing.prefix), beforeBody: "" };
  const [timestamp = ""] = after("t=");
  return { signatures: after("v1="), beforeBody: `${timestamp}.`, timestamp };
}

async function keyOf({ scheme }: Signing, secret: string): Promise<CryptoKey> {
  const key =
    scheme === "standard"
      ? fromBase64(secret.trim().replace(/^whsec_|=+$/g, ""))
      : new TextEncoder().encode(secret);
  if (!key?.length) throw new WebhookError("The secret must be base64, after an optional whsec_.");
  return crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
}

function fromHex(text: string): Bytes | undefined {
  if (!/^([\da-f]{2})+$/i.test(text)) return undefined;
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** Takes the same time wherever the two differ. */
function isSame(digest: Bytes, given: Bytes | undefined): boolean {
  if (given?.length !== digest.length) return false;
  return digest.reduce((bits, byte, index) => bits | (byte ^ (given[index] ?? 0)), 0) === 0;
}

function checkTime(timestamp: string, tolerance: number): void {
  if (!/^\d+$/.test(timestamp)) {
    throw new WebhookError("The request's timestamp is not a number of seconds.");
  }
  const age = Date.now() - Number(timestamp) * 1000;
  if (Math.abs(age) <= tolerance) return;
  throw new WebhookError(
    `The request's timestamp is ${Math.abs(age)} ms ${age > 0 ? "old" : "ahead"}, ` +
      `and the tolerance is ${tolerance} ms.`,
  );
}
