/** Waits for work that a response shows to be pending, though the spec does not. */

import * as errors from "./errors.ts";
import type { Operation } from "./operation.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing } from "./request.ts";
import { apiError, isListed, successContents } from "./responses.ts";
import { statusLink } from "./statuses.ts";
import { NOWHERE_TO_POLL, Tracker } from "./tracking.ts";

const CONCLUSIVE = [
  errors.OperationFailedError,
  errors.OperationPendingError,
  errors.UnexpectedResponseError,
];

/**
 * The response that holds a call's result, once the work is done.
 * An inner method gives a 202 that the spec lists as it is. A fluent one waits.
 */
export async function settle(outgoing: Outgoing, reply: Reply, isFluent: boolean): Promise<Reply> {
  const { operation, method } = outgoing;
  const isAccepted = reply.status === 202;
  // Reading a job may repeat the header that leads to it.
  const isMonitored = statusLink(reply) && method !== "GET" && method !== "HEAD";
  if (operation.polling || operation.waits === false || !(isAccepted || isMonitored)) return reply;
  if (!isMonitored && !reply.headers.has("location")) {
    if (!(isFluent && hidesPendingWork(operation))) return reply;
    throw apiError(outgoing, reply, errors.OperationPendingError, NOWHERE_TO_POLL);
  }
  if (isAccepted && isListed(operation, 202) && !isFluent) return reply;
  const tracker = new Tracker(outgoing, reply);
  try {
    const final = await tracker.wait();
    return method === "GET" || successContents(operation, 200) ? final : reply;
  } catch (error) {
    if (!(error instanceof errors.ApiError) || tracker.done) throw error;
    if (CONCLUSIVE.some((kind) => error instanceof kind)) throw error;
    // A poll's 404 must not read as if the call itself had been refused.
    const remark = `The work was accepted, but its status could not be read: ${error.message}`;
    throw apiError(outgoing, reply, errors.OperationPendingError, remark);
  }
}

/** Whether a 202 with nowhere to poll would pass for the finished call's result. */
function hidesPendingWork(operation: Operation): boolean {
  if (!isListed(operation, 202) || operation.otherWhenAccepted) return true;
  const finished = successContents(operation, 200) ?? successContents(operation, 201);
  return finished !== null && successContents(operation, 202) === null;
}
