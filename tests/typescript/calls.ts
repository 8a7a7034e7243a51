/** Makes the inner-layer calls that Python writes to its input, and prints what came of each. */

import { readFileSync } from "node:fs";
import { jsonText, parseJson } from "./runtime/json.ts";

const text = (bytes: Uint8Array | ArrayBuffer) =>
  Buffer.from(bytes as Uint8Array).toString("base64");

/** `{$bytes}` and `{$date}` as what they stand for. */
function revived(data: any): any {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(revived);
  if ("$date" in data) return new Date(data.$date);
  if ("$bytes" in data) {
    const bytes = Buffer.from(data.$bytes, "base64");
    return data.name ? new File([bytes], data.name, { type: data.type }) : bytes;
  }
  return Object.fromEntries(Object.entries(data).map(([name, item]) => [name, revived(item)]));
}

function plain(value: unknown): unknown {
  return value instanceof Uint8Array ? { $bytes: text(value) } : (value ?? null);
}

async function outcomeOf(call: any): Promise<object> {
  const requests: object[] = [];
  const fetch = async (url: string, init: RequestInit) => {
    const request = new Request(url, init);
    const content = text(await request.arrayBuffer());
    requests.push({ method: request.method, url, headers: [...request.headers], content });
    const { status, headers, content: given } = call.responses[requests.length - 1];
    const hasBody = given && ![204, 205, 304].includes(status);
    return new Response(hasBody ? Buffer.from(given, "base64") : null, { status, headers });
  };
  const items: unknown[] = [];
  try {
    const { Client } = await import(`./${call.sdk}/index.ts`);
    const client = new Client({ ...call.client, fetch, maxRetries: 0, pollingInterval: 0 });
    const names = call.method.split(".");
    const group = names.slice(0, -1).reduce((at: any, name: string) => at[name], client.inner);
    const result = await group[names.at(-1)](...revived(call.path), revived(call.options));
    if (!(Symbol.asyncIterator in Object(result))) return { requests, result: plain(result) };
    for await (const item of result) items.push(item);
    return { requests, items };
  } catch (error: any) {
    const { name, message, status } = error;
    return { requests, items, error: { name, message, status: status ?? null } };
  }
}

for (const call of parseJson(readFileSync(0, "utf8")) as unknown[]) {
  console.log(jsonText(await outcomeOf(call)));
}
