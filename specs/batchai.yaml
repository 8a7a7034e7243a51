# Azure Batch AI, API version 2018-05-01, described in our own words.
openapi: 3.0.3
info:
  title: Batch AI
  description: Trains machine learning models on clusters of Azure machines.
  version: "2018-05-01"
  x-ms-code-generation-settings: {name: BatchAIManagementClient}
servers:
  - url: https://management.azure.com
security:
  - azure_auth: [user_impersonation]

paths:
  /providers/Microsoft.BatchAI/operations:
    get:
      operationId: Operations_List
      summary: List what the service can do.
      tags: [Operations]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: One page of operations.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OperationListResult"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/locations/{location}/usages:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - name: location
        in: path
        description: The region, such as `eastus`.
        required: true
        schema: {type: string, pattern: '^[-\w\._]+$'}
    get:
      operationId: Usages_List
      summary: List a region's quotas and how much of each is in use.
      tags: [Usage]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: One page of quotas.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ListUsagesResult"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/workspaces:
    parameters: [{$ref: "#/components/parameters/SubscriptionId"}]
    get:
      operationId: Workspaces_List
      summary: List a subscription's workspaces.
      tags: [Workspace]
      parameters:
        - $ref: "#/components/parameters/MaxResults"
        - $ref: "#/components/parameters/ApiVersion"
      responses:
        "200":
          description: One page of workspaces.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WorkspaceListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
    get:
      operationId: Workspaces_ListByResourceGroup
      summary: List a resource group's workspaces.
      tags: [Workspace]
      parameters:
        - $ref: "#/components/parameters/MaxResults"
        - $ref: "#/components/parameters/ApiVersion"
      responses:
        "200":
          description: One page of workspaces.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WorkspaceListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
    put:
      operationId: Workspaces_Create
      summary: Create a workspace.
      tags: [Workspace]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WorkspaceCreateParameters"}
      x-ms-requestBody-name: parameters
      responses:
        "200":
          description: The workspace.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Workspace"}
        "202": {$ref: "#/components/responses/Accepted"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    patch:
      operationId: Workspaces_Update
      summary: Change a workspace's tags.
      tags: [Workspace]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WorkspaceUpdateParameters"}
      x-ms-requestBody-name: parameters
      responses:
        "200":
          description: The workspace.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Workspace"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: Workspaces_Delete
      summary: Delete a workspace.
      tags: [Workspace]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "202": {$ref: "#/components/responses/Accepted"}
        "204": {$ref: "#/components/responses/Absent"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    get:
      operationId: Workspaces_Get
      summary: Fetch a workspace.
      tags: [Workspace]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: The workspace.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Workspace"}
        default: {$ref: "#/components/responses/Error"}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
    get:
      operationId: Experiments_ListByWorkspace
      summary: List a workspace's experiments.
      tags: [Experiment]
      parameters:
        - $ref: "#/components/parameters/MaxResults"
        - $ref: "#/components/parameters/ApiVersion"
      responses:
        "200":
          description: One page of experiments.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ExperimentListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ExperimentName"
    put:
      operationId: Experiments_Create
      summary: Create an experiment.
      tags: [Experiment]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: The experiment.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Experiment"}
        "202": {$ref: "#/components/responses/Accepted"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    delete:
      operationId: Experiments_Delete
      summary: Delete an experiment.
      tags: [Experiment]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "202": {$ref: "#/components/responses/Accepted"}
        "204": {$ref: "#/components/responses/Absent"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    get:
      operationId: Experiments_Get
      summary: Fetch an experiment.
      tags: [Experiment]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: The experiment.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Experiment"}
        default: {$ref: "#/components/responses/Error"}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ExperimentName"
    get:
      operationId: Jobs_ListByExperiment
      summary: List an experiment's jobs.
      tags: [Job]
      parameters:
        - $ref: "#/components/parameters/MaxResults"
        - $ref: "#/components/parameters/ApiVersion"
      responses:
        "200":
          description: One page of jobs.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/JobListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ExperimentName"
      - $ref: "#/components/parameters/JobName"
    put:
      operationId: Jobs_Create
      summary: Submit a job.
      tags: [Job]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JobCreateParameters"}
      x-ms-requestBody-name: parameters
      responses:
        "200":
          description: The job.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        "202": {$ref: "#/components/responses/Accepted"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    delete:
      operationId: Jobs_Delete
      summary: Delete a job.
      tags: [Job]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "202": {$ref: "#/components/responses/Accepted"}
        "204": {$ref: "#/components/responses/Absent"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    get:
      operationId: Jobs_Get
      summary: Fetch a job.
      tags: [Job]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: The job.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        default: {$ref: "#/components/responses/Error"}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listOutputFiles:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ExperimentName"
      - $ref: "#/components/parameters/JobName"
    post:
      operationId: Jobs_ListOutputFiles
      summary: List what a job wrote to one of its output directories.
      tags: [Job]
      parameters:
        - $ref: "#/components/parameters/OutputDirectoryId"
        - $ref: "#/components/parameters/Directory"
        - $ref: "#/components/parameters/DownloadLinkExpiry"
        - $ref: "#/components/parameters/MaxResults"
        - $ref: "#/components/parameters/ApiVersion"
      responses:
        "200":
          description: One page of files.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FileListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listRemoteLoginInformation:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ExperimentName"
      - $ref: "#/components/parameters/JobName"
    post:
      operationId: Jobs_ListRemoteLoginInformation
      summary: List the SSH addresses of the nodes that run a job.
      tags: [Job]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: One page of SSH addresses.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RemoteLoginInformationListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/terminate:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ExperimentName"
      - $ref: "#/components/parameters/JobName"
    post:
      operationId: Jobs_Terminate
      summary: Stop a job.
      tags: [Job]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "202": {$ref: "#/components/responses/Accepted"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/FileServerName"
    put:
      operationId: FileServers_Create
      summary: Create a file server.
      tags: [FileServer]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FileServerCreateParameters"}
      x-ms-requestBody-name: parameters
      responses:
        "200":
          description: The file server.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FileServer"}
        "202": {$ref: "#/components/responses/Accepted"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    delete:
      operationId: FileServers_Delete
      summary: Delete a file server.
      tags: [FileServer]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "202": {$ref: "#/components/responses/Accepted"}
        "204": {$ref: "#/components/responses/Absent"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    get:
      operationId: FileServers_Get
      summary: Fetch a file server.
      tags: [FileServer]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: The file server.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FileServer"}
        default: {$ref: "#/components/responses/Error"}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
    get:
      operationId: FileServers_ListByWorkspace
      summary: List a workspace's file servers.
      tags: [FileServer]
      parameters:
        - $ref: "#/components/parameters/MaxResults"
        - $ref: "#/components/parameters/ApiVersion"
      responses:
        "200":
          description: One page of file servers.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FileServerListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ClusterName"
    put:
      operationId: Clusters_Create
      summary: Create a cluster.
      tags: [Cluster]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClusterCreateParameters"}
      x-ms-requestBody-name: parameters
      responses:
        "200":
          description: The cluster.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Cluster"}
        "202": {$ref: "#/components/responses/Accepted"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    patch:
      operationId: Clusters_Update
      summary: Change how a cluster scales.
      tags: [Cluster]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClusterUpdateParameters"}
      x-ms-requestBody-name: parameters
      responses:
        "200":
          description: The cluster.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Cluster"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: Clusters_Delete
      summary: Delete a cluster.
      tags: [Cluster]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200": {$ref: "#/components/responses/Done"}
        "202": {$ref: "#/components/responses/Accepted"}
        "204": {$ref: "#/components/responses/Absent"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-long-running-operation: true
    get:
      operationId: Clusters_Get
      summary: Fetch a cluster.
      tags: [Cluster]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: The cluster.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Cluster"}
        default: {$ref: "#/components/responses/Error"}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}/listRemoteLoginInformation:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
      - $ref: "#/components/parameters/ClusterName"
    post:
      operationId: Clusters_ListRemoteLoginInformation
      summary: List the SSH addresses of a cluster's nodes.
      tags: [Cluster]
      parameters: [{$ref: "#/components/parameters/ApiVersion"}]
      responses:
        "200":
          description: One page of SSH addresses.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RemoteLoginInformationListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters:
    parameters:
      - $ref: "#/components/parameters/SubscriptionId"
      - $ref: "#/components/parameters/ResourceGroupName"
      - $ref: "#/components/parameters/WorkspaceName"
    get:
      operationId: Clusters_ListByWorkspace
      summary: List a workspace's clusters.
      tags: [Cluster]
      parameters:
        - $ref: "#/components/parameters/MaxResults"
        - $ref: "#/components/parameters/ApiVersion"
      responses:
        "200":
          description: One page of clusters.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ClusterListResult"}
        default: {$ref: "#/components/responses/Error"}
      x-ms-pageable: {nextLinkName: nextLink}

components:
  securitySchemes:
    azure_auth:
      type: oauth2
      description: A token from Azure Active Directory.
      flows:
        implicit:
          authorizationUrl: https://login.microsoftonline.com/common/oauth2/authorize
          scopes:
            user_impersonation: Act as the signed-in user.

  parameters:
    SubscriptionId:
      name: subscriptionId
      in: path
      description: The Azure subscription to work in.
      required: true
      schema: {type: string}
    ResourceGroupName:
      name: resourceGroupName
      in: path
      description: The resource group's name.
      required: true
      schema: {type: string, pattern: '^[-\w\._]+$'}
      x-ms-parameter-location: method
    ClusterName:
      name: clusterName
      in: path
      description: The cluster's name.
      required: true
      schema: {type: string, pattern: '^[-\w_]+$', minLength: 1, maxLength: 64}
      x-ms-parameter-location: method
    JobName:
      name: jobName
      in: path
      description: The job's name.
      required: true
      schema: {type: string, pattern: '^[-\w_]+$', minLength: 1, maxLength: 64}
      x-ms-parameter-location: method
    FileServerName:
      name: fileServerName
      in: path
      description: The file server's name.
      required: true
      schema: {type: string, pattern: '^[-\w_]+$', minLength: 1, maxLength: 64}
      x-ms-parameter-location: method
    ApiVersion:
      name: api-version
      in: query
      description: Which version of the API to speak.
      required: true
      schema: {type: string}
    MaxResults:
      name: maxresults
      in: query
      description: The most items that one page may hold.
      schema: {type: integer, format: int32, minimum: 1, maximum: 1000, default: 1000}
      x-ms-client-name: maxResults
      x-ms-parameter-location: method
      x-ms-parameter-grouping: {postfix: Options}
    OutputDirectoryId:
      name: outputdirectoryid
      in: query
      description: The `id` of an output directory, or `stdouterr` for the logs.
      required: true
      schema: {type: string}
      x-ms-parameter-location: method
      x-ms-parameter-grouping: {postfix: Options}
    DownloadLinkExpiry:
      name: linkexpiryinminutes
      in: query
      description: How many minutes the download links stay valid.
      schema: {type: integer, format: int32, minimum: 5, maximum: 600, default: 60}
      x-ms-parameter-location: method
      x-ms-parameter-grouping: {postfix: Options}
    Directory:
      name: directory
      in: query
      description: The subdirectory to list.
      schema: {type: string, default: "."}
      x-ms-parameter-location: method
      x-ms-parameter-grouping: {postfix: Options}
    WorkspaceName:
      name: workspaceName
      in: path
      description: The workspace's name.
      required: true
      schema: {type: string, pattern: '^[-\w_]+$', minLength: 1, maxLength: 64}
      x-ms-parameter-location: method
    ExperimentName:
      name: experimentName
      in: path
      description: The experiment's name.
      required: true
      schema: {type: string, pattern: '^[-\w_]+$', minLength: 1, maxLength: 64}
      x-ms-parameter-location: method

  responses:
    Done:
      description: The work is done.
    Accepted:
      description: The work has begun; poll for its end.
    Absent:
      description: There was nothing to delete.
    Error:
      description: The request failed.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/CloudError"}

  schemas:
    UsageName:
      description: What a quota is called.
      type: object
      properties:
        value:
          description: Its name for programs.
          type: string
          readOnly: true
        localizedValue:
          description: Its name for people.
          type: string
          readOnly: true

    Usage:
      description: One quota and its use.
      type: object
      properties:
        unit:
          description: What the numbers measure.
          type: string
          readOnly: true
          enum: [Count]
          x-ms-enum: {name: UsageUnit, modelAsString: true}
        currentValue:
          description: How much is in use.
          type: integer
          format: int32
          readOnly: true
        limit:
          description: How much is allowed.
          type: integer
          format: int64
          readOnly: true
        name:
          description: Its name.
          allOf: [{$ref: "#/components/schemas/UsageName"}]
          readOnly: true

    ListUsagesResult:
      description: One page of quotas.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/Usage"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    FileServerBaseProperties:
      description: The settings of a new file server.
      type: object
      required: [vmSize, sshConfiguration, dataDisks]
      properties:
        vmSize:
          description: The Azure size of its machine.
          type: string
        sshConfiguration: {$ref: "#/components/schemas/SshConfiguration"}
        dataDisks: {$ref: "#/components/schemas/DataDisks"}
        subnet:
          description: The virtual network subnet to join.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]

    FileServerListResult:
      description: One page of file servers.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          items: {$ref: "#/components/schemas/FileServer"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    DataDisks:
      description: The disks that hold a file server's data.
      type: object
      required: [diskSizeInGB, diskCount, storageAccountType]
      properties:
        diskSizeInGB:
          description: Gigabytes on each disk.
          type: integer
          format: int32
        cachingType:
          description: What the host caches.
          type: string
          enum: [none, readonly, readwrite]
          default: none
          x-ms-enum: {name: CachingType, modelAsString: false}
        diskCount:
          description: How many disks to attach.
          type: integer
          format: int32
        storageAccountType:
          description: The storage tier of the disks.
          type: string
          enum: [Standard_LRS, Premium_LRS]
          x-ms-enum: {name: StorageAccountType, modelAsString: true}

    KeyVaultSecretReference:
      description: A secret that is kept in Azure Key Vault.
      type: object
      required: [sourceVault, secretUrl]
      properties:
        sourceVault:
          description: The vault that holds it.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]
        secretUrl:
          description: Its address in that vault.
          type: string

    MountSettings:
      description: What a client needs to mount a file server.
      type: object
      properties:
        mountPoint:
          description: The directory that the server exports.
          type: string
        fileServerPublicIP:
          description: Its address on the internet.
          type: string
        fileServerInternalIP:
          description: Its address in its subnet.
          type: string

    SshConfiguration:
      description: Who may log in over SSH, and from where.
      type: object
      required: [userAccountSettings]
      properties:
        publicIPsToAllow:
          description: The address ranges let in; all unless set.
          type: array
          items: {type: string}
        userAccountSettings: {$ref: "#/components/schemas/UserAccountSettings"}

    FileServerCreateParameters:
      description: A request for a new file server.
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/FileServerBaseProperties"}]
          x-ms-client-flatten: true

    FileServerProperties:
      description: A file server's settings and state.
      type: object
      properties:
        vmSize:
          description: The Azure size of its machine.
          type: string
        sshConfiguration: {$ref: "#/components/schemas/SshConfiguration"}
        dataDisks: {$ref: "#/components/schemas/DataDisks"}
        subnet:
          description: The virtual network subnet to join.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]
        mountSettings:
          allOf: [{$ref: "#/components/schemas/MountSettings"}]
          readOnly: true
        provisioningStateTransitionTime:
          description: When the provisioning state last changed.
          type: string
          format: date-time
          readOnly: true
        creationTime:
          description: When it was created.
          type: string
          format: date-time
          readOnly: true
        provisioningState:
          description: How far Azure has come in setting it up.
          type: string
          readOnly: true
          enum: [creating, updating, deleting, succeeded, failed]
          x-nullable: false
          x-ms-enum: {name: FileServerProvisioningState, modelAsString: true}

    FileServer:
      description: An NFS server that clusters and jobs can mount.
      allOf: [{$ref: "#/components/schemas/ProxyResource"}]
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/FileServerProperties"}]
          x-ms-client-flatten: true

    ClusterBaseProperties:
      description: The settings of a new cluster.
      type: object
      required: [vmSize, userAccountSettings]
      properties:
        vmSize:
          description: The Azure size of each machine, such as `STANDARD_NC6`.
          type: string
        vmPriority:
          description: Low-priority nodes cost less, but Azure may take them back.
          type: string
          enum: [dedicated, lowpriority]
          default: dedicated
          x-ms-enum: {name: VmPriority, modelAsString: false}
        scaleSettings: {$ref: "#/components/schemas/ScaleSettings"}
        virtualMachineConfiguration: {$ref: "#/components/schemas/VirtualMachineConfiguration"}
        nodeSetup: {$ref: "#/components/schemas/NodeSetup"}
        userAccountSettings: {$ref: "#/components/schemas/UserAccountSettings"}
        subnet:
          description: The virtual network subnet to join.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]

    ClusterUpdateProperties:
      description: The settings of a cluster that can change.
      type: object
      properties:
        scaleSettings: {$ref: "#/components/schemas/ScaleSettings"}

    DeallocationOption:
      description: What becomes of a running job when its node is taken away.
      type: string
      enum: [requeue, terminate, waitforjobcompletion]
      default: requeue
      x-ms-enum: {name: DeallocationOption, modelAsString: true}

    ScaleSettings:
      description: "How a cluster is sized: by hand or by demand, never both."
      type: object
      properties:
        manual: {$ref: "#/components/schemas/ManualScaleSettings"}
        autoScale: {$ref: "#/components/schemas/AutoScaleSettings"}

    AutoScaleSettings:
      description: A cluster size that follows demand.
      type: object
      required: [minimumNodeCount, maximumNodeCount]
      properties:
        minimumNodeCount:
          description: The fewest nodes to keep.
          type: integer
          format: int32
        maximumNodeCount:
          description: The most nodes to grow to.
          type: integer
          format: int32
        initialNodeCount:
          description: How many nodes to start with.
          type: integer
          format: int32
          default: 0

    ManualScaleSettings:
      description: A fixed cluster size.
      type: object
      required: [targetNodeCount]
      properties:
        targetNodeCount:
          description: How many nodes to keep.
          type: integer
          format: int32
          default: 0
        nodeDeallocationOption:
          allOf: [{$ref: "#/components/schemas/DeallocationOption"}]
          default: requeue

    VirtualMachineConfiguration:
      description: What a cluster's machines boot.
      type: object
      properties:
        imageReference: {$ref: "#/components/schemas/ImageReference"}

    ImageReference:
      description: An operating system image.
      type: object
      required: [publisher, offer, sku]
      properties:
        publisher:
          description: Who publishes it.
          type: string
        offer:
          description: Its product line.
          type: string
        sku:
          description: Its edition.
          type: string
        version:
          description: Its release.
          type: string
        virtualMachineImageId:
          description: The resource id of your own image, built on this one.
          type: string

    NodeStateCounts:
      description: How many of a cluster's nodes are in each state.
      type: object
      properties:
        idleNodeCount:
          description: Nodes that wait for work.
          type: integer
          format: int32
          readOnly: true
        runningNodeCount:
          description: Nodes busy with a job.
          type: integer
          format: int32
          readOnly: true
        preparingNodeCount:
          description: Nodes still being set up.
          type: integer
          format: int32
          readOnly: true
        unusableNodeCount:
          description: Nodes that are broken.
          type: integer
          format: int32
          readOnly: true
        leavingNodeCount:
          description: Nodes on their way out.
          type: integer
          format: int32
          readOnly: true

    UserAccountSettings:
      description: The administrator of each machine. Give a key, a password or both.
      type: object
      required: [adminUserName]
      properties:
        adminUserName:
          description: The login name.
          type: string
        adminUserSshPublicKey:
          description: The public key to accept.
          type: string
        adminUserPassword:
          description: The password to accept.
          type: string
          format: password

    PerformanceCountersSettings:
      description: Where nodes report their load.
      type: object
      required: [appInsightsReference]
      properties:
        appInsightsReference: {$ref: "#/components/schemas/AppInsightsReference"}

    AppInsightsReference:
      description: An Application Insights component and the key to it.
      type: object
      required: [component]
      properties:
        component:
          description: The component that takes the reports.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]
        instrumentationKey:
          description: The key itself.
          type: string
          format: password
        instrumentationKeySecretReference:
          description: The key, kept in a vault.
          allOf: [{$ref: "#/components/schemas/KeyVaultSecretReference"}]

    NodeSetup:
      description: What each node does before it takes jobs.
      type: object
      properties:
        setupTask: {$ref: "#/components/schemas/SetupTask"}
        mountVolumes: {$ref: "#/components/schemas/MountVolumes"}
        performanceCountersSettings: {$ref: "#/components/schemas/PerformanceCountersSettings"}

    SetupTask:
      description: A command that a node runs whenever it boots.
      type: object
      required: [commandLine, stdOutErrPathPrefix]
      properties:
        commandLine:
          description: The command to run.
          type: string
        environmentVariables:
          description: Variables to set for the command.
          type: array
          items: {$ref: "#/components/schemas/EnvironmentVariable"}
        secrets:
          description: Variables whose values the service never gives back.
          type: array
          items: {$ref: "#/components/schemas/EnvironmentVariableWithSecretValue"}
        stdOutErrPathPrefix:
          description: The directory under which standard output and error are kept.
          type: string
        stdOutErrPathSuffix:
          description: The part of the log path that the service adds.
          type: string
          readOnly: true

    ClusterCreateParameters:
      description: A request for a new cluster.
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/ClusterBaseProperties"}]
          x-ms-client-flatten: true

    ClusterUpdateParameters:
      description: A request to change a cluster.
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/ClusterUpdateProperties"}]
          x-ms-client-flatten: true

    ClusterProperties:
      description: A cluster's settings and state.
      type: object
      properties:
        vmSize:
          description: The Azure size of each machine, such as `STANDARD_NC6`.
          type: string
        vmPriority:
          description: Low-priority nodes cost less, but Azure may take them back.
          type: string
          enum: [dedicated, lowpriority]
          default: dedicated
          x-ms-enum: {name: VmPriority, modelAsString: false}
        scaleSettings: {$ref: "#/components/schemas/ScaleSettings"}
        virtualMachineConfiguration: {$ref: "#/components/schemas/VirtualMachineConfiguration"}
        nodeSetup: {$ref: "#/components/schemas/NodeSetup"}
        userAccountSettings: {$ref: "#/components/schemas/UserAccountSettings"}
        subnet:
          description: The virtual network subnet to join.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]
        creationTime:
          description: When it was created.
          type: string
          format: date-time
          readOnly: true
        provisioningState:
          description: How far Azure has come in setting it up.
          type: string
          readOnly: true
          enum: [creating, succeeded, failed, deleting]
          x-nullable: false
          x-ms-enum: {name: ProvisioningState, modelAsString: true}
        provisioningStateTransitionTime:
          description: When the provisioning state last changed.
          type: string
          format: date-time
          readOnly: true
        allocationState:
          description: Whether nodes are being added or removed.
          type: string
          readOnly: true
          enum: [steady, resizing]
          x-ms-enum: {name: AllocationState, modelAsString: true}
        allocationStateTransitionTime:
          description: When the allocation state last changed.
          type: string
          format: date-time
          readOnly: true
        errors:
          description: What went wrong, if anything.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/BatchAIError"}
        currentNodeCount:
          description: How many nodes it has now.
          type: integer
          format: int32
          readOnly: true
        nodeStateCounts:
          allOf: [{$ref: "#/components/schemas/NodeStateCounts"}]
          readOnly: true

    Cluster:
      description: A pool of machines that run jobs.
      allOf: [{$ref: "#/components/schemas/ProxyResource"}]
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/ClusterProperties"}]
          x-ms-client-flatten: true

    ClusterListResult:
      description: One page of clusters.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/Cluster"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    JobBaseProperties:
      description: The settings of a new job.
      type: object
      required: [cluster, nodeCount, stdOutErrPathPrefix]
      properties:
        schedulingPriority:
          description: Its rank among the jobs that wait for the same cluster.
          type: string
          enum: [low, normal, high]
          default: normal
          x-ms-enum: {name: JobPriority, modelAsString: true}
        cluster:
          description: The cluster that runs the job.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]
        mountVolumes: {$ref: "#/components/schemas/MountVolumes"}
        nodeCount:
          description: How many nodes the job takes.
          type: integer
          format: int32
        containerSettings: {$ref: "#/components/schemas/ContainerSettings"}
        cntkSettings: {$ref: "#/components/schemas/CNTKsettings"}
        pyTorchSettings: {$ref: "#/components/schemas/PyTorchSettings"}
        tensorFlowSettings: {$ref: "#/components/schemas/TensorFlowSettings"}
        caffeSettings: {$ref: "#/components/schemas/CaffeSettings"}
        caffe2Settings: {$ref: "#/components/schemas/Caffe2Settings"}
        chainerSettings: {$ref: "#/components/schemas/ChainerSettings"}
        customToolkitSettings: {$ref: "#/components/schemas/CustomToolkitSettings"}
        customMpiSettings: {$ref: "#/components/schemas/CustomMpiSettings"}
        horovodSettings: {$ref: "#/components/schemas/HorovodSettings"}
        jobPreparation: {$ref: "#/components/schemas/JobPreparation"}
        stdOutErrPathPrefix:
          description: The directory under which standard output and error are kept.
          type: string
        inputDirectories:
          description: Where the job reads its data.
          type: array
          items: {$ref: "#/components/schemas/InputDirectory"}
        outputDirectories:
          description: Where the job writes its results.
          type: array
          items: {$ref: "#/components/schemas/OutputDirectory"}
        environmentVariables:
          description: Variables to set for the command.
          type: array
          items: {$ref: "#/components/schemas/EnvironmentVariable"}
        secrets:
          description: Variables whose values the service never gives back.
          type: array
          items: {$ref: "#/components/schemas/EnvironmentVariableWithSecretValue"}
        constraints:
          description: Limits on the job.
          type: object
          properties:
            maxWallClockTime:
              description: How long the job may run.
              type: string
              format: duration
              default: "7.00:00:00"

    JobCreateParameters:
      description: A request for a new job.
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/JobBaseProperties"}]
          x-ms-client-flatten: true

    JobProperties:
      description: A job's settings and state.
      type: object
      properties:
        schedulingPriority:
          description: Its rank among the jobs that wait for the same cluster.
          type: string
          enum: [low, normal, high]
          default: normal
          x-ms-enum: {name: JobPriority, modelAsString: true}
        cluster:
          description: The cluster that runs the job.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]
        mountVolumes: {$ref: "#/components/schemas/MountVolumes"}
        nodeCount:
          description: How many nodes the job takes.
          type: integer
          format: int32
        containerSettings: {$ref: "#/components/schemas/ContainerSettings"}
        toolType: {$ref: "#/components/schemas/ToolType"}
        cntkSettings: {$ref: "#/components/schemas/CNTKsettings"}
        pyTorchSettings: {$ref: "#/components/schemas/PyTorchSettings"}
        tensorFlowSettings: {$ref: "#/components/schemas/TensorFlowSettings"}
        caffeSettings: {$ref: "#/components/schemas/CaffeSettings"}
        caffe2Settings: {$ref: "#/components/schemas/Caffe2Settings"}
        chainerSettings: {$ref: "#/components/schemas/ChainerSettings"}
        customToolkitSettings: {$ref: "#/components/schemas/CustomToolkitSettings"}
        customMpiSettings: {$ref: "#/components/schemas/CustomMpiSettings"}
        horovodSettings: {$ref: "#/components/schemas/HorovodSettings"}
        jobPreparation: {$ref: "#/components/schemas/JobPreparation"}
        jobOutputDirectoryPathSegment:
          description: The part of each output path that the service adds.
          type: string
          readOnly: true
        stdOutErrPathPrefix:
          description: The directory under which standard output and error are kept.
          type: string
        inputDirectories:
          description: Where the job reads its data.
          type: array
          items: {$ref: "#/components/schemas/InputDirectory"}
        outputDirectories:
          description: Where the job writes its results.
          type: array
          items: {$ref: "#/components/schemas/OutputDirectory"}
        environmentVariables:
          description: Variables to set for the command.
          type: array
          items: {$ref: "#/components/schemas/EnvironmentVariable"}
        secrets:
          description: Variables whose values the service never gives back.
          type: array
          items: {$ref: "#/components/schemas/EnvironmentVariableWithSecretValue"}
        constraints:
          description: Limits on the job.
          type: object
          properties:
            maxWallClockTime:
              description: How long the job may run.
              type: string
              format: duration
              default: "7.00:00:00"
        creationTime:
          description: When it was created.
          type: string
          format: date-time
          readOnly: true
        provisioningState:
          description: How far Azure has come in setting it up.
          type: string
          readOnly: true
          enum: [creating, deleting, succeeded, failed]
          x-nullable: false
          x-ms-enum: {name: ProvisioningState, modelAsString: true}
        provisioningStateTransitionTime:
          description: When the provisioning state last changed.
          type: string
          format: date-time
          readOnly: true
        executionState:
          description: How far the job has come.
          type: string
          readOnly: true
          enum: [queued, running, terminating, succeeded, failed]
          x-ms-enum: {name: ExecutionState, modelAsString: true}
        executionStateTransitionTime:
          description: When the execution state last changed.
          type: string
          format: date-time
          readOnly: true
        executionInfo:
          description: How its run went.
          type: object
          properties:
            startTime:
              description: When it began to run.
              type: string
              format: date-time
              readOnly: true
            endTime:
              description: When it stopped.
              type: string
              format: date-time
              readOnly: true
            exitCode:
              description: The status that it exited with.
              type: integer
              format: int32
              readOnly: true
            errors:
              description: What went wrong, if anything.
              type: array
              readOnly: true
              items: {$ref: "#/components/schemas/BatchAIError"}

    Job:
      description: One training run on a cluster.
      allOf: [{$ref: "#/components/schemas/ProxyResource"}]
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/JobProperties"}]
          x-ms-client-flatten: true

    JobListResult:
      description: One page of jobs.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/Job"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    RemoteLoginInformation:
      description: Where to reach one node over SSH.
      type: object
      properties:
        nodeId:
          description: Which node it is.
          type: string
          readOnly: true
        ipAddress:
          description: The address to connect to.
          type: string
          readOnly: true
        port:
          description: The port to connect to.
          type: number
          format: int32
          readOnly: true

    RemoteLoginInformationListResult:
      description: One page of SSH addresses.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/RemoteLoginInformation"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    FileProperties:
      description: A file's age and size.
      type: object
      properties:
        lastModified:
          description: When it was last written.
          type: string
          format: date-time
          readOnly: true
        contentLength:
          description: Its size in bytes.
          type: integer
          format: int64
          readOnly: true

    File:
      description: A file or directory that a job wrote.
      type: object
      properties:
        name:
          description: Its name.
          type: string
          readOnly: true
        fileType:
          description: Whether it is a file or a directory.
          type: string
          readOnly: true
          enum: [file, directory]
          x-ms-enum: {name: FileType, modelAsString: true}
        downloadUrl:
          description: A short-lived link to a file's content.
          type: string
          readOnly: true
        properties:
          allOf: [{$ref: "#/components/schemas/FileProperties"}]
          x-ms-client-flatten: true

    FileListResult:
      description: One page of files.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/File"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    ResourceId:
      description: A pointer to another Azure resource.
      type: object
      required: [id]
      properties:
        id:
          description: Its full Azure resource id.
          type: string
      x-ms-azure-resource: true

    Resource:
      description: An Azure resource with a region and tags of its own.
      type: object
      properties:
        id:
          description: Its full Azure resource id.
          type: string
          readOnly: true
        name:
          description: Its name.
          type: string
          readOnly: true
        type:
          description: Its Azure resource type.
          type: string
          readOnly: true
        location:
          description: The region that hosts it.
          type: string
          readOnly: true
        tags:
          description: Labels of your own choosing.
          type: object
          readOnly: true
          additionalProperties: {type: string}
      x-ms-azure-resource: true

    ProxyResource:
      description: An Azure resource that lives inside another.
      type: object
      properties:
        id:
          description: Its full Azure resource id.
          type: string
          readOnly: true
        name:
          description: Its name.
          type: string
          readOnly: true
        type:
          description: Its Azure resource type.
          type: string
          readOnly: true
      x-ms-azure-resource: true

    ToolType:
      description: The framework that a job uses.
      type: string
      enum: [cntk, tensorflow, caffe, caffe2, chainer, horovod, custommpi, custom]
      x-ms-enum: {name: ToolType, modelAsString: true}

    NameValuePair:
      description: One named detail.
      type: object
      properties:
        name:
          description: Its name.
          type: string
        value:
          description: Its value.
          type: string

    EnvironmentVariable:
      description: A variable to set for a command.
      type: object
      required: [name, value]
      properties:
        name:
          description: Its name.
          type: string
        value:
          description: Its value.
          type: string

    EnvironmentVariableWithSecretValue:
      description: A variable whose value is secret.
      type: object
      required: [name]
      properties:
        name:
          description: Its name.
          type: string
        value:
          description: The value itself.
          type: string
          format: password
        valueSecretReference:
          description: The value, kept in a vault.
          allOf: [{$ref: "#/components/schemas/KeyVaultSecretReference"}]

    ImageSourceRegistry:
      description: A container image and where to pull it from.
      type: object
      required: [image]
      properties:
        serverUrl:
          description: The registry's address.
          type: string
        image:
          description: The image's name, with its tag if any.
          type: string
        credentials: {$ref: "#/components/schemas/PrivateRegistryCredentials"}

    PrivateRegistryCredentials:
      description: A login for a private container registry.
      type: object
      required: [username]
      properties:
        username:
          description: The login name.
          type: string
        password:
          description: The password itself.
          type: string
          format: password
        passwordSecretReference:
          description: The password, kept in a vault.
          allOf: [{$ref: "#/components/schemas/KeyVaultSecretReference"}]

    ContainerSettings:
      description: The container that a job runs in.
      type: object
      required: [imageSourceRegistry]
      properties:
        imageSourceRegistry: {$ref: "#/components/schemas/ImageSourceRegistry"}
        shmSize:
          description: How much shared memory it gets, such as `64m`.
          type: string

    InputDirectory:
      description: A directory that a job reads.
      type: object
      required: [id, path]
      properties:
        id:
          description: The job finds the path in `AZ_BATCHAI_INPUT_<id>`.
          type: string
        path:
          description: Where the directory is.
          type: string

    OutputDirectory:
      description: A directory that the service makes for a job's results.
      type: object
      required: [id, pathPrefix]
      properties:
        id:
          description: The job finds the path in `AZ_BATCHAI_OUTPUT_<id>`.
          type: string
        pathPrefix:
          description: How its path begins.
          type: string
        pathSuffix:
          description: How its path ends.
          type: string

    AzureStorageCredentialsInfo:
      description: The key to a storage account.
      type: object
      properties:
        accountKey:
          description: The key itself.
          type: string
          format: password
        accountKeySecretReference:
          description: The key, kept in a vault.
          allOf: [{$ref: "#/components/schemas/KeyVaultSecretReference"}]

    AzureFileShareReference:
      description: An Azure file share to mount.
      type: object
      required: [accountName, azureFileUrl, credentials, relativeMountPath]
      properties:
        accountName:
          description: The storage account's name.
          type: string
        azureFileUrl:
          description: The share's address.
          type: string
        credentials: {$ref: "#/components/schemas/AzureStorageCredentialsInfo"}
        relativeMountPath:
          description: Where to mount it, below the mount root.
          type: string
        fileMode:
          description: Permissions of its files, in octal.
          type: string
          default: "0777"
        directoryMode:
          description: Permissions of its directories, in octal.
          type: string
          default: "0777"

    AzureBlobFileSystemReference:
      description: A blob container to mount.
      type: object
      required: [accountName, containerName, credentials, relativeMountPath]
      properties:
        accountName:
          description: The storage account's name.
          type: string
        containerName:
          description: The container's name.
          type: string
        credentials: {$ref: "#/components/schemas/AzureStorageCredentialsInfo"}
        relativeMountPath:
          description: Where to mount it, below the mount root.
          type: string
        mountOptions:
          description: Extra options for the mount command.
          type: string

    FileServerReference:
      description: A Batch AI file server to mount.
      type: object
      required: [fileServer, relativeMountPath]
      properties:
        fileServer:
          description: The server to mount.
          allOf: [{$ref: "#/components/schemas/ResourceId"}]
        sourceDirectory:
          description: The directory to take from it; its root unless set.
          type: string
        relativeMountPath:
          description: Where to mount it, below the mount root.
          type: string
        mountOptions:
          description: Extra options for the mount command.
          type: string

    UnmanagedFileSystemReference:
      description: A file system that your own command mounts.
      type: object
      required: [mountCommand, relativeMountPath]
      properties:
        mountCommand:
          description: The command, without the mount point.
          type: string
        relativeMountPath:
          description: Where to mount it, below the mount root.
          type: string

    MountVolumes:
      description: The storage to mount on each node.
      type: object
      properties:
        azureFileShares:
          description: Shares in Azure Files.
          type: array
          items: {$ref: "#/components/schemas/AzureFileShareReference"}
        azureBlobFileSystems:
          description: Blob containers.
          type: array
          items: {$ref: "#/components/schemas/AzureBlobFileSystemReference"}
        fileServers:
          description: Batch AI file servers.
          type: array
          items: {$ref: "#/components/schemas/FileServerReference"}
        unmanagedFileSystems:
          description: Anything else.
          type: array
          items: {$ref: "#/components/schemas/UnmanagedFileSystemReference"}

    CNTKsettings:
      description: How to run a Cognitive Toolkit (CNTK) job.
      type: object
      properties:
        languageType:
          description: Either `BrainScript` or `Python`.
          type: string
        configFilePath:
          description: The configuration file to run, in place of a Python script.
          type: string
        pythonScriptFilePath:
          description: The Python script to run.
          type: string
        pythonInterpreterPath:
          description: The Python that runs the script.
          type: string
        commandLineArgs:
          description: Arguments for the script.
          type: string
        processCount:
          description: How many processes to start; one on each node unless set.
          type: integer
          format: int32

    CaffeSettings:
      description: How to run a Caffe job.
      type: object
      properties:
        configFilePath:
          description: The configuration file to run, in place of a Python script.
          type: string
        pythonScriptFilePath:
          description: The Python script to run.
          type: string
        pythonInterpreterPath:
          description: The Python that runs the script.
          type: string
        commandLineArgs:
          description: Arguments for the script.
          type: string
        processCount:
          description: How many processes to start; one on each node unless set.
          type: integer
          format: int32

    Caffe2Settings:
      description: How to run a Caffe2 job.
      type: object
      required: [pythonScriptFilePath]
      properties:
        pythonScriptFilePath:
          description: The Python script to run.
          type: string
        pythonInterpreterPath:
          description: The Python that runs the script.
          type: string
        commandLineArgs:
          description: Arguments for the script.
          type: string

    ChainerSettings:
      description: How to run a Chainer job.
      type: object
      required: [pythonScriptFilePath]
      properties:
        pythonScriptFilePath:
          description: The Python script to run.
          type: string
        pythonInterpreterPath:
          description: The Python that runs the script.
          type: string
        commandLineArgs:
          description: Arguments for the script.
          type: string
        processCount:
          description: How many processes to start; one on each node unless set.
          type: integer
          format: int32

    CustomToolkitSettings:
      description: How to run a job that is a plain command.
      type: object
      properties:
        commandLine:
          description: The command to run.
          type: string

    CustomMpiSettings:
      description: How to run a command under MPI.
      type: object
      required: [commandLine]
      properties:
        commandLine:
          description: The command to run.
          type: string
        processCount:
          description: How many processes to start; one on each node unless set.
          type: integer
          format: int32

    JobPreparation:
      description: A step that runs on each node before the job.
      type: object
      required: [commandLine]
      properties:
        commandLine:
          description: The command to run.
          type: string

    PyTorchSettings:
      description: How to run a PyTorch job.
      type: object
      required: [pythonScriptFilePath]
      properties:
        pythonScriptFilePath:
          description: The Python script to run.
          type: string
        pythonInterpreterPath:
          description: The Python that runs the script.
          type: string
        commandLineArgs:
          description: Arguments for the script.
          type: string
        processCount:
          description: How many processes to start; one on each node unless set.
          type: integer
          format: int32
        communicationBackend:
          description: "How the processes talk: `TCP`, `Gloo` or `MPI`."
          type: string

    HorovodSettings:
      description: How to run a Horovod job.
      type: object
      required: [pythonScriptFilePath]
      properties:
        pythonScriptFilePath:
          description: The Python script to run.
          type: string
        pythonInterpreterPath:
          description: The Python that runs the script.
          type: string
        commandLineArgs:
          description: Arguments for the script.
          type: string
        processCount:
          description: How many processes to start; one on each node unless set.
          type: integer
          format: int32

    TensorFlowSettings:
      description: How to run a TensorFlow job.
      type: object
      required: [pythonScriptFilePath]
      properties:
        pythonScriptFilePath:
          description: The Python script to run.
          type: string
        pythonInterpreterPath:
          description: The Python that runs the script.
          type: string
        masterCommandLineArgs:
          description: Arguments for the master.
          type: string
        workerCommandLineArgs:
          description: Arguments for each worker.
          type: string
        parameterServerCommandLineArgs:
          description: Arguments for each parameter server.
          type: string
        workerCount:
          description: How many workers to start.
          type: integer
          format: int32
        parameterServerCount:
          description: How many parameter servers to start.
          type: integer
          format: int32

    CloudError:
      description: The body of a failed response.
      type: object
      properties:
        error:
          allOf: [{$ref: "#/components/schemas/CloudErrorBody"}]
          readOnly: true
      x-ms-external: true

    CloudErrorBody:
      description: Why a request failed.
      type: object
      properties:
        code:
          description: A stable name for the kind of error.
          type: string
          readOnly: true
        message:
          description: What went wrong, in words.
          type: string
          readOnly: true
        target:
          description: The part of the request at fault.
          type: string
          readOnly: true
        details:
          description: More about the cause.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/CloudErrorBody"}
      x-ms-external: true

    BatchAIError:
      description: A fault in a cluster or a job.
      type: object
      properties:
        code:
          description: A stable name for the kind of error.
          type: string
          readOnly: true
        message:
          description: What went wrong, in words.
          type: string
          readOnly: true
        details:
          description: More about the cause.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/NameValuePair"}

    Operation:
      description: Something that the service can do.
      type: object
      properties:
        name:
          description: Its name in access rules.
          type: string
          readOnly: true
        display:
          description: How a portal shows it.
          type: object
          properties:
            provider:
              description: Whose operation it is.
              type: string
              readOnly: true
            operation:
              description: What it does.
              type: string
              readOnly: true
            resource:
              description: What it acts on.
              type: string
              readOnly: true
            description:
              description: A sentence about it.
              type: string
              readOnly: true
        origin:
          description: Who is meant to call it.
          type: string
          readOnly: true
        properties:
          description: Anything else known about it.
          type: object
          x-ms-client-flatten: true

    OperationListResult:
      description: One page of operations.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/Operation"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    WorkspaceListResult:
      description: One page of workspaces.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/Workspace"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    WorkspaceCreateParameters:
      description: A request for a new workspace.
      type: object
      required: [location]
      properties:
        location:
          description: The region that hosts it.
          type: string
        tags:
          description: Labels of your own choosing.
          type: object
          additionalProperties: {type: string}

    WorkspaceUpdateParameters:
      description: A request to change a workspace.
      type: object
      properties:
        tags:
          description: Labels of your own choosing.
          type: object
          additionalProperties: {type: string}

    WorkspaceProperties:
      description: A workspace's state.
      type: object
      properties:
        creationTime:
          description: When it was created.
          type: string
          format: date-time
          readOnly: true
        provisioningState:
          description: How far Azure has come in setting it up.
          type: string
          readOnly: true
          enum: [creating, deleting, succeeded, failed]
          x-nullable: false
          x-ms-enum: {name: ProvisioningState, modelAsString: true}
        provisioningStateTransitionTime:
          description: When the provisioning state last changed.
          type: string
          format: date-time
          readOnly: true

    Workspace:
      description: A home for clusters, file servers and experiments.
      allOf: [{$ref: "#/components/schemas/Resource"}]
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/WorkspaceProperties"}]
          x-ms-client-flatten: true

    ExperimentListResult:
      description: One page of experiments.
      type: object
      properties:
        value:
          description: This page's items.
          type: array
          readOnly: true
          items: {$ref: "#/components/schemas/Experiment"}
        nextLink:
          description: Where the next page is, if there is one.
          type: string
          readOnly: true

    ExperimentProperties:
      description: An experiment's state.
      type: object
      properties:
        creationTime:
          description: When it was created.
          type: string
          format: date-time
          readOnly: true
        provisioningState:
          description: How far Azure has come in setting it up.
          type: string
          readOnly: true
          enum: [creating, deleting, succeeded, failed]
          x-nullable: false
          x-ms-enum: {name: ProvisioningState, modelAsString: true}
        provisioningStateTransitionTime:
          description: When the provisioning state last changed.
          type: string
          format: date-time
          readOnly: true

    Experiment:
      description: A group of related jobs.
      allOf: [{$ref: "#/components/schemas/ProxyResource"}]
      type: object
      properties:
        properties:
          allOf: [{$ref: "#/components/schemas/ExperimentProperties"}]
          x-ms-client-flatten: true
