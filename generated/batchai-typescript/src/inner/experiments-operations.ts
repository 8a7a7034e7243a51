import type * as inner from "./index.ts";
import type * as models from "../models/index.ts";
import { Operations } from "../runtime/index.ts";
import type { CallOptions, Operation, Pager, Poller } from "../runtime/index.ts";

const LIST_BY_WORKSPACE: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments",
  options: { maxResults: ["query", "maxresults"] },
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data" },
  errors: { default: "data" },
  security: [["azureAuth"]],
  paging: { style: "link", items: ["value"], next: ["nextLink"] },
};

const DELETE: Operation = {
  method: "DELETE",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: null, 202: null, 204: null },
  errors: { default: "data" },
  security: [["azureAuth"]],
  polling: {},
};

const GET: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data" },
  errors: { default: "data" },
  security: [["azureAuth"]],
};

const CREATE: Operation = {
  method: "PUT",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data", 202: null },
  errors: { default: "data" },
  security: [["azureAuth"]],
  polling: { result: "data" },
};

/** The `experiments` operations, one request each. */
export class ExperimentsOperations extends Operations {
  // GENMHASH:766609DAE1758FE0E2E5B2356F3B99F3:A7450210809033DBECE9332BE4C5FDB2
  /**
   * List a workspace's experiments.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  listByWorkspace(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.ExperimentsOperations.ListByWorkspaceOptions = {},
  ): Promise<models.ExperimentListResult> {
    return this._session.call(LIST_BY_WORKSPACE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:ADB5E30E0786B5A2AEDECBB39B1B311A:686E9620519D0058F53EF53E113482B2
  /**
   * List a workspace's experiments.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  iterListByWorkspace(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.ExperimentsOperations.ListByWorkspaceOptions = {},
  ): Pager<models.Experiment> {
    return this._session.pages(LIST_BY_WORKSPACE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:0BEE606CA4F654D6924BBF68567125A7:CDA4B623E1112D54501027DC282B3682
  /**
   * Delete an experiment.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   */
  delete(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    options: CallOptions = {},
  ): Promise<void> {
    return this._session.call(DELETE, [resourceGroupName, workspaceName, experimentName], options);
  }

  // GENMHASH:A6E1B13B9FD2A92168995FD91F33F5EF:7BBEA9DAC322E062367722E97D0CD21E
  /**
   * Delete an experiment.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   */
  beginDelete(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    options: CallOptions = {},
  ): Promise<Poller<void>> {
    return this._session.begin(DELETE, [resourceGroupName, workspaceName, experimentName], options);
  }

  // GENMHASH:6D27C64521B9573024D0141D1718D099:0305317F4FB11DDCE48B47CE4D9E839F
  /**
   * Fetch an experiment.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   */
  get(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    options: CallOptions = {},
  ): Promise<models.Experiment> {
    return this._session.call(GET, [resourceGroupName, workspaceName, experimentName], options);
  }

  // GENMHASH:7052338B3FFE37DF82A8700C106A73AE:63A0D1BA61E90542D88255CEE2D89B7D
  /**
   * Create an experiment.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   */
  create(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    options: CallOptions = {},
  ): Promise<models.Experiment | undefined> {
    return this._session.call(CREATE, [resourceGroupName, workspaceName, experimentName], options);
  }

  // GENMHASH:A60E0967A8B99BD5956AF04D90A9CD13:E298E221662A9BF8477A2EF06260CF9E
  /**
   * Create an experiment.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   */
  beginCreate(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    options: CallOptions = {},
  ): Promise<Poller<models.Experiment>> {
    return this._session.begin(CREATE, [resourceGroupName, workspaceName, experimentName], options);
  }
}

export declare namespace ExperimentsOperations {
  export interface ListByWorkspaceOptions extends CallOptions {
    /** The most items that one page may hold. */
    maxResults?: number | bigint | undefined;
  }
}
