import type * as inner from "./index.ts";
import type * as models from "../models/index.ts";
import { Operations } from "../runtime/index.ts";
import type { CallOptions, Operation, Pager, Poller } from "../runtime/index.ts";

const LIST_BY_EXPERIMENT: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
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
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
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

const LIST_OUTPUT_FILES: Operation = {
  method: "POST",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listOutputFiles",
  options: {
    outputdirectoryid: ["query", "outputdirectoryid"],
    directory: ["query", "directory"],
    linkexpiryinminutes: ["query", "linkexpiryinminutes"],
    maxResults: ["query", "maxresults"],
  },
  required: ["outputdirectoryid"],
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data" },
  errors: { default: "data" },
  security: [["azureAuth"]],
  paging: { style: "link", items: ["value"], next: ["nextLink"] },
};

const LIST_REMOTE_LOGIN_INFORMATION: Operation = {
  method: "POST",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listRemoteLoginInformation",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data" },
  errors: { default: "data" },
  security: [["azureAuth"]],
  paging: { style: "link", items: ["value"], next: ["nextLink"] },
};

const TERMINATE: Operation = {
  method: "POST",
  path: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/terminate",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: null, 202: null },
  errors: { default: "data" },
  security: [["azureAuth"]],
  polling: {},
};

/** The `jobs` operations, one request each. */
export class JobsOperations extends Operations {
  // GENMHASH:785CED4951CC373469C78E4157ED5681:BB0F77E246C85B7C509EE4752A24F014
  /**
   * List an experiment's jobs.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   */
  listByExperiment(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    options: inner.JobsOperations.ListByExperimentOptions = {},
  ): Promise<models.JobListResult> {
    return this._session.call(
      LIST_BY_EXPERIMENT,
      [resourceGroupName, workspaceName, experimentName],
      options,
    );
  }

  // GENMHASH:936D5DE5DCD813BF27C065D4D5E32678:7535C623EB2297A87665BA179BDEEDDA
  /**
   * List an experiment's jobs.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   */
  iterListByExperiment(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    options: inner.JobsOperations.ListByExperimentOptions = {},
  ): Pager<models.Job> {
    return this._session.pages(
      LIST_BY_EXPERIMENT,
      [resourceGroupName, workspaceName, experimentName],
      options,
    );
  }

  // GENMHASH:FA5BA084E9EBAE1793E59819D09F1DB7:A7F912017116FA9A4A2DC3D0EA48EE9F
  /**
   * Delete a job.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  delete(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: CallOptions = {},
  ): Promise<void> {
    return this._session.call(
      DELETE,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:A742232E8E9F8E23DFFD6219329BB538:B53E932F49226E595BEBFBA13736C22E
  /**
   * Delete a job.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  beginDelete(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: CallOptions = {},
  ): Promise<Poller<void>> {
    return this._session.begin(
      DELETE,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:11BDB116C46E98A2318F7A91799269FF:FAD4F8598C63E2AE1694317D0757D896
  /**
   * Fetch a job.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  get(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: CallOptions = {},
  ): Promise<models.Job> {
    return this._session.call(
      GET,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:5577D351B6C27F8CF723AF2574AD3564:5EA7DAA778CB7433C57E3182DC0891B4
  /**
   * Submit a job.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  create(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: inner.JobsOperations.CreateOptions,
  ): Promise<models.Job | undefined> {
    return this._session.call(
      CREATE,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:397350D3EA8F15A6776C53F17CE89E93:E116B043BACA8EB3F86B752E38E6CB45
  /**
   * Submit a job.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  beginCreate(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: inner.JobsOperations.CreateOptions,
  ): Promise<Poller<models.Job>> {
    return this._session.begin(
      CREATE,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:0272BFCBFC77603FBB5FD4DCF30288B1:5F3DC551C2B24C2A5A48A7268A85233D
  /**
   * List what a job wrote to one of its output directories.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  listOutputFiles(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: inner.JobsOperations.ListOutputFilesOptions,
  ): Promise<models.FileListResult> {
    return this._session.call(
      LIST_OUTPUT_FILES,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:572ABB6E1949AB84BF406D69A7304688:327D5F3DA347F65C476F86AFF774ED55
  /**
   * List what a job wrote to one of its output directories.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  iterListOutputFiles(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: inner.JobsOperations.ListOutputFilesOptions,
  ): Pager<models.File> {
    return this._session.pages(
      LIST_OUTPUT_FILES,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:EB83D2BD8180E70B789A5BAC4E68FAF7:BAE2845BC757B933B757446CE74A85B9
  /**
   * List the SSH addresses of the nodes that run a job.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  listRemoteLoginInformation(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: CallOptions = {},
  ): Promise<models.RemoteLoginInformationListResult> {
    return this._session.call(
      LIST_REMOTE_LOGIN_INFORMATION,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:B38AF364E11E3F1FE450B843F83FF58F:3760C5C2903D9BF4FD416D5E7A957D91
  /**
   * List the SSH addresses of the nodes that run a job.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  iterListRemoteLoginInformation(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: CallOptions = {},
  ): Pager<models.RemoteLoginInformation> {
    return this._session.pages(
      LIST_REMOTE_LOGIN_INFORMATION,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:32F2E6EEC1525851A9A19E4FE3D2D0F6:EC8A47A291B3FC0BA61CEDF47BFE943C
  /**
   * Stop a job.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  terminate(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: CallOptions = {},
  ): Promise<void> {
    return this._session.call(
      TERMINATE,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }

  // GENMHASH:2F19F4406062BBC1CD14CCC3D839E63C:411917100FD7F8DDADEE337BBB985190
  /**
   * Stop a job.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param resourceGroupName The resource group's name.
   * @param workspaceName The workspace's name.
   * @param experimentName The experiment's name.
   * @param jobName The job's name.
   */
  beginTerminate(
    resourceGroupName: string,
    workspaceName: string,
    experimentName: string,
    jobName: string,
    options: CallOptions = {},
  ): Promise<Poller<void>> {
    return this._session.begin(
      TERMINATE,
      [resourceGroupName, workspaceName, experimentName, jobName],
      options,
    );
  }
}

export declare namespace JobsOperations {
  export interface ListByExperimentOptions extends CallOptions {
    /** The most items that one page may hold. */
    maxResults?: number | bigint | undefined;
  }

  export interface CreateOptions extends CallOptions {
    body: models.JobCreateParameters;
  }

  export interface ListOutputFilesOptions extends CallOptions {
    /** The `id` of an output directory, or `stdouterr` for the logs. */
    outputdirectoryid: string;
    /** The subdirectory to list. */
    directory?: string | undefined;
    /** How many minutes the download links stay valid. */
    linkexpiryinminutes?: number | bigint | undefined;
    /** The most items that one page may hold. */
    maxResults?: number | bigint | undefined;
  }
}
