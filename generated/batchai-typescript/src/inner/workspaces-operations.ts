import type * as inner from "./index.ts";
import type * as models from "../models/index.ts";
import { Operations } from "../runtime/index.ts";
import type { CallOptions, Operation, Pager, Poller } from "../runtime/index.ts";

const LIST: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/workspaces",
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

const LIST_BY_RESOURCE_GROUP: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data" },
  errors: { default: "data" },
  security: [["azureAuth"]],
};

const UPDATE: Operation = {
  method: "PATCH",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
  options: { body: ["body"] },
  required: ["body"],
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  body: { mediaType: "application/json" },
  responses: { 200: "data" },
  errors: { default: "data" },
  security: [["azureAuth"]],
  updating: {
    format: "objects",
    read: {
      method: "GET",
      path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
      params: [
        { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
        { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
      ],
      responses: { 200: "data" },
      errors: { default: "data" },
      security: [["azureAuth"]],
    },
    givesResource: true,
  },
};

const CREATE: Operation = {
  method: "PUT",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
  options: { body: ["body"] },
  required: ["body"],
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  body: { mediaType: "application/json" },
  responses: { 200: "data", 202: null },
  errors: { default: "data" },
  security: [["azureAuth"]],
  polling: { result: "data" },
};

/** The `workspaces` operations, one request each. */
export class WorkspacesOperations extends Operations {
  // GENMHASH:05933247DA4F15E53DD08A6047131762:935C0E58505B1C126B842E95D709F1D5
  /** List a subscription's workspaces. */
  list(options: inner.WorkspacesOperations.ListOptions = {}): Promise<models.WorkspaceListResult> {
    return this._session.call(LIST, [], options);
  }

  // GENMHASH:8EC6E6794EA473A60913B226ACB1B00B:459C5A002C28E844957C55156046D7D4
  /**
   * List a subscription's workspaces.
   *
   * Gives the items of every page, fetching pages as they are needed.
   */
  iterList(options: inner.WorkspacesOperations.ListOptions = {}): Pager<models.Workspace> {
    return this._session.pages(LIST, [], options);
  }

  // GENMHASH:A3FCA852D5AB282B4E1C92B59C921B56:C90B6125C759F544CA8C1FC71C21DDEA
  /**
   * List a resource group's workspaces.
   *
   * @param resourceGroupName The resource group's name.
   */
  listByResourceGroup(
    resourceGroupName: string,
    options: inner.WorkspacesOperations.ListByResourceGroupOptions = {},
  ): Promise<models.WorkspaceListResult> {
    return this._session.call(LIST_BY_RESOURCE_GROUP, [resourceGroupName], options);
  }

  // GENMHASH:B67B69A5C33DFDFB75968A8BE9FA0837:6FBB4A5C6282535BF172095E6AC5CCE6
  /**
   * List a resource group's workspaces.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   */
  iterListByResourceGroup(
    resourceGroupName: string,
    options: inner.WorkspacesOperations.ListByResourceGroupOptions = {},
  ): Pager<models.Workspace> {
    return this._session.pages(LIST_BY_RESOURCE_GROUP, [resourceGroupName], options);
  }

  // GENMHASH:36B63BB3A2995D4725CF34D110D38DD6:4DB93CE76C2B241BCCC565DF1EA849A3
  /**
   * Delete a workspace.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  delete(
    resourceGroupName: string,
    workspaceName: string,
    options: CallOptions = {},
  ): Promise<void> {
    return this._session.call(DELETE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:859CADB95BC169F19129850400601DC3:8A82E493A710AC6497DD5ACE8EFE55FF
  /**
   * Delete a workspace.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  beginDelete(
    resourceGroupName: string,
    workspaceName: string,
    options: CallOptions = {},
  ): Promise<Poller<void>> {
    return this._session.begin(DELETE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:A870865DB47AF4930A74581426BDC7AB:960FF6B9B85CEEC8A2500064A5409B46
  /**
   * Fetch a workspace.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  get(
    resourceGroupName: string,
    workspaceName: string,
    options: CallOptions = {},
  ): Promise<models.Workspace> {
    return this._session.call(GET, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:016E465D84C4B87838695E2678A802E1:905CCC5FD8EDECEFFDADA0ACBFE6C517
  /**
   * Change a workspace's tags.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  update(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.WorkspacesOperations.UpdateOptions,
  ): Promise<models.Workspace> {
    return this._session.call(UPDATE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:996C0995C5F6BD9429CCC237C1087C17:53B68700CD597775FE01F4F2F6A76FA3
  /**
   * Create a workspace.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  create(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.WorkspacesOperations.CreateOptions,
  ): Promise<models.Workspace | undefined> {
    return this._session.call(CREATE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:93381B1860DF955CD043957617840722:B8679D12F2CC2BADF9EC98B498713DF0
  /**
   * Create a workspace.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  beginCreate(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.WorkspacesOperations.CreateOptions,
  ): Promise<Poller<models.Workspace>> {
    return this._session.begin(CREATE, [resourceGroupName, workspaceName], options);
  }
}

export declare namespace WorkspacesOperations {
  export interface ListOptions extends CallOptions {
    /** The most items that one page may hold. */
    maxResults?: number | bigint | undefined;
  }

  export interface ListByResourceGroupOptions extends CallOptions {
    /** The most items that one page may hold. */
    maxResults?: number | bigint | undefined;
  }

  export interface UpdateOptions extends CallOptions {
    body: models.WorkspaceUpdateParameters;
  }

  export interface CreateOptions extends CallOptions {
    body: models.WorkspaceCreateParameters;
  }
}
