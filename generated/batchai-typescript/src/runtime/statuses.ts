/** Reads from a response whether long-running work is done. */

import { dig, isFilled, isNothing, isObject } from "./json.ts";
import type { PolledJob } from "./operation.ts";
import type { Reply } from "./reply.ts";

/** How far the work is. */
export interface Status {
  /** What the service calls it. */
  word: string;
  state: "running" | "succeeded" | "failed";
}

export const RUNNING: Status = { word: "InProgress", state: "running" };
export const SUCCEEDED: Status = { word: "Succeeded", state: "succeeded" };
const WORDS = {
  succeeded: "succeeded success successful completed complete done finished",
  failed: "failed failure error errored canceled cancelled aborted timedout",
  running:
    "running inprogress pending queued processing accepted notstarted started submitted " +
    "scheduled waiting",
};

/** The URL of a status monitor, from either header that can name one. */
export function statusLink({ headers }: Reply): string | null {
  return headers.get("azure-asyncoperation") || headers.get("operation-location");
}

/** Azure's protocols end in one of three words; any other means running. */
export function azureStatus(word: unknown): Status | undefined {
  if (!word || typeof word !== "string") return undefined;
  if (/^(failed|cancell?ed)$/i.test(word)) return { word, state: "failed" };
  return { word, state: /^succeeded$/i.test(word) ? "succeeded" : "running" };
}

export function provisioningStatus(reply: Reply): Status | undefined {
  return azureStatus(dig(reply.json, "properties", "provisioningState"));
}

/** The body's `status` or `state`, if it is a word that jobs commonly use. */
export function usualStatus(reply: Reply): Status | undefined {
  const word = dig(reply.json, "status") || dig(reply.json, "state");
  if (typeof word !== "string") return undefined;
  const plain = word.toLowerCase().replace(/[ _-]/g, "");
  const states = ["succeeded", "failed", "running"] as const;
  const state = states.find((each) => WORDS[each].split(" ").includes(plain));
  return state && { word, state };
}

/** The status in the field that the configuration names, if it is there. */
export function jobStatus(job: PolledJob, { json }: Reply): Status | undefined {
  let value = dig(json, ...job.field);
  if (job.done.join() === "true" && isObject(json)) {
    // Google leaves `done` out until it is true, and then may give an `error`.
    if (value === true && isFilled(json["error"])) return { word: "Failed", state: "failed" };
    value ||= false;
  }
  if (isNothing(value)) return undefined;
  const word = String(value);
  if (job.failed?.includes(word.toLowerCase())) return { word, state: "failed" };
  return { word, state: job.done.includes(word.toLowerCase()) ? "succeeded" : "running" };
}
