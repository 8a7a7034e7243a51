import type * as inner from "./index.ts";
import type * as models from "../models/index.ts";
import { Operations } from "../runtime/index.ts";
import type { CallOptions, Operation, Pager, Poller } from "../runtime/index.ts";

const LIST_BY_WORKSPACE: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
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

/** The `fileServers` operations, one request each. */
export class FileServersOperations extends Operations {
  // GENMHASH:750295690CB2AB57E9C272454F23EB6C:A7450210809033DBECE9332BE4C5FDB2
  /**
   * List a workspace's file servers.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  listByWorkspace(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.FileServersOperations.ListByWorkspaceOptions = {},
  ): Promise<models.FileServerListResult> {
    return this._session.call(LIST_BY_WORKSPACE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:30AD1D2FDE002DA552908745BA681A5B:686E9620519D0058F53EF53E113482B2
  /**
   * List a workspace's file servers.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  iterListByWorkspace(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.FileServersOperations.ListByWorkspaceOptions = {},
  ): Pager<models.FileServer> {
    return this._session.pages(LIST_BY_WORKSPACE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:1FB10619D037925459DC9CB34DE8D6DD:5ECD76AAC011AE9E3F7A181AD77A2969
  /**
   * Delete a file server.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param fileServerName The file server's name.
   */
  delete(
    resourceGroupName: string,
    workspaceName: string,
    fileServerName: string,
    options: CallOptions = {},
  ): Promise<void> {
    return this._session.call(DELETE, [resourceGroupName, workspaceName, fileServerName], options);
  }

  // GENMHASH:5A66E753F18D56D64B5AB6BC95AB8FB8:0558DDA12F6D3220209573B70D972401
  /**
   * Delete a file server.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param fileServerName The file server's name.
   */
  beginDelete(
    resourceGroupName: string,
    workspaceName: string,
    fileServerName: string,
    options: CallOptions = {},
  ): Promise<Poller<void>> {
    return this._session.begin(DELETE, [resourceGroupName, workspaceName, fileServerName], options);
  }

  // GENMHASH:954D46202A2D6B81630ACABCA61E9B83:B3B811D18C5E8623F5E9DEAD192BA562
  /**
   * Fetch a file server.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param fileServerName The file server's name.
   */
  get(
    resourceGroupName: string,
    workspaceName: string,
    fileServerName: string,
    options: CallOptions = {},
  ): Promise<models.FileServer> {
    return this._session.call(GET, [resourceGroupName, workspaceName, fileServerName], options);
  }

  // GENMHASH:4DAFC215E0817D499C8F9A393D18F32D:BAEEFDC1D0BBB18A7E196AC9B1881CD2
  /**
   * Create a file server.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param fileServerName The file server's name.
   */
  create(
    resourceGroupName: string,
    workspaceName: string,
    fileServerName: string,
    options: inner.FileServersOperations.CreateOptions,
  ): Promise<models.FileServer | undefined> {
    return this._session.call(CREATE, [resourceGroupName, workspaceName, fileServerName], options);
  }

  // GENMHASH:D1FF7DFAB592276104EC90B90C070F9C:70A6E2C9164B83B256AD75975164B5C8
  /**
   * Create a file server.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param fileServerName The file server's name.
   */
  beginCreate(
    resourceGroupName: string,
    workspaceName: string,
    fileServerName: string,
    options: inner.FileServersOperations.CreateOptions,
  ): Promise<Poller<models.FileServer>> {
    return this._session.begin(CREATE, [resourceGroupName, workspaceName, fileServerName], options);
  }
}

export declare namespace FileServersOperations {
  export interface ListByWorkspaceOptions extends CallOptions {
    /** The most items that one page may hold. */
    maxResults?: number | bigint | undefined;
  }

  export interface CreateOptions extends CallOptions {
    body: models.FileServerCreateParameters;
  }
}
