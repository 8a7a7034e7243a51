import type * as inner from "./index.ts";
import type * as models from "../models/index.ts";
import { Operations } from "../runtime/index.ts";
import type { CallOptions, Operation, Pager, Poller } from "../runtime/index.ts";

const LIST_BY_WORKSPACE: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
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
      path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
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

const LIST_REMOTE_LOGIN_INFORMATION: Operation = {
  method: "POST",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}/listRemoteLoginInformation",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data" },
  errors: { default: "data" },
  security: [["azureAuth"]],
  paging: { style: "link", items: ["value"], next: ["nextLink"] },
};

/** The `clusters` operations, one request each. */
export class ClustersOperations extends Operations {
  // GENMHASH:64E125181D1DFF394155F762BB85E43A:A7450210809033DBECE9332BE4C5FDB2
  /**
   * List a workspace's clusters.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  listByWorkspace(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.ClustersOperations.ListByWorkspaceOptions = {},
  ): Promise<models.ClusterListResult> {
    return this._session.call(LIST_BY_WORKSPACE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:3B1C9321B1A80A5F71052AB78FA89D2F:686E9620519D0058F53EF53E113482B2
  /**
   * List a workspace's clusters.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   */
  iterListByWorkspace(
    resourceGroupName: string,
    workspaceName: string,
    options: inner.ClustersOperations.ListByWorkspaceOptions = {},
  ): Pager<models.Cluster> {
    return this._session.pages(LIST_BY_WORKSPACE, [resourceGroupName, workspaceName], options);
  }

  // GENMHASH:1C375C96E625E638B915D0404CBDA5CC:5DA934DE0DD45536590C75A54BEF84FC
  /**
   * Delete a cluster.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  delete(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: CallOptions = {},
  ): Promise<void> {
    return this._session.call(DELETE, [resourceGroupName, workspaceName, clusterName], options);
  }

  // GENMHASH:27D93301116E7429E0F172B7DD125CF9:9C1C959A57AD598F14BABB9939D7E20B
  /**
   * Delete a cluster.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  beginDelete(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: CallOptions = {},
  ): Promise<Poller<void>> {
    return this._session.begin(DELETE, [resourceGroupName, workspaceName, clusterName], options);
  }

  // GENMHASH:DB5BAB8A4321F16526388B59491879E2:17FCA4EC74C3ED8D1C4EC495CAA8BB1A
  /**
   * Fetch a cluster.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  get(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: CallOptions = {},
  ): Promise<models.Cluster> {
    return this._session.call(GET, [resourceGroupName, workspaceName, clusterName], options);
  }

  // GENMHASH:9A6B57662AE5C0809008BBEEEC66663C:86584FF6BFBED2FA1ADF29995F4FE442
  /**
   * Change how a cluster scales.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  update(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: inner.ClustersOperations.UpdateOptions,
  ): Promise<models.Cluster> {
    return this._session.call(UPDATE, [resourceGroupName, workspaceName, clusterName], options);
  }

  // GENMHASH:6F1E4E347CB42E146103C21DF8050B4D:3630F058C92D7965C2B0392CF1153858
  /**
   * Create a cluster.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  create(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: inner.ClustersOperations.CreateOptions,
  ): Promise<models.Cluster | undefined> {
    return this._session.call(CREATE, [resourceGroupName, workspaceName, clusterName], options);
  }

  // GENMHASH:70638BB0325915CF6F010463F8A60A46:5235DF143692A99B0D75FA6833E71335
  /**
   * Create a cluster.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  beginCreate(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: inner.ClustersOperations.CreateOptions,
  ): Promise<Poller<models.Cluster>> {
    return this._session.begin(CREATE, [resourceGroupName, workspaceName, clusterName], options);
  }

  // GENMHASH:B320D247C3F17A732212DE34827094EF:3597DC880DFEC775542827D700F98A14
  /**
   * List the SSH addresses of a cluster's nodes.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  listRemoteLoginInformation(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: CallOptions = {},
  ): Promise<models.RemoteLoginInformationListResult> {
    return this._session.call(
      LIST_REMOTE_LOGIN_INFORMATION,
      [resourceGroupName, workspaceName, clusterName],
      options,
    );
  }

  // GENMHASH:7C85E16861611EA171D1835CC9DB00A9:2706EC5DACA13E0FEA32BA6661C4E087
  /**
   * List the SSH addresses of a cluster's nodes.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param clusterName The cluster's name.
   */
  iterListRemoteLoginInformation(
    resourceGroupName: string,
    workspaceName: string,
    clusterName: string,
    options: CallOptions = {},
  ): Pager<models.RemoteLoginInformation> {
    return this._session.pages(
      LIST_REMOTE_LOGIN_INFORMATION,
      [resourceGroupName, workspaceName, clusterName],
      options,
    );
  }
}

export declare namespace ClustersOperations {
  export interface ListByWorkspaceOptions extends CallOptions {
    /** The most items that one page may hold. */
    maxResults?: number | bigint | undefined;
  }

  export interface UpdateOptions extends CallOptions {
    body: models.ClusterUpdateParameters;
  }

  export interface CreateOptions extends CallOptions {
    body: models.ClusterCreateParameters;
  }
}
