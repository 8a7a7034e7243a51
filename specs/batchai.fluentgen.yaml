# The names of Microsoft's hand-written fluent SDK, and shortcuts for everyday chains.
version: 1
spec: batchai.yaml
output: ../generated/batchai
package: batchai

names:
  builders:
    create Jobs_Create: BatchAIJob
    CaffeSettings: Caffe
    Caffe2Settings: Caffe2
    ChainerSettings: Chainer
    CNTKsettings: CognitiveToolkit
    CustomMpiSettings: CustomMpi
    CustomToolkitSettings: CustomToolkit
    HorovodSettings: Horovod
    ImageSourceRegistry: ContainerImageSettings
    OutputDirectory: OutputDirectorySettings
    PyTorchSettings: PyTorch
    TensorFlowSettings: TensorFlow
  setters:
    JobCreateParameters.caffeSettings: caffe
    JobCreateParameters.caffe2Settings: caffe2
    JobCreateParameters.chainerSettings: chainer
    JobCreateParameters.cntkSettings: cognitiveToolkit
    JobCreateParameters.customMpiSettings: customMpi
    JobCreateParameters.customToolkitSettings: customToolkit
    JobCreateParameters.horovodSettings: horovod
    JobCreateParameters.pyTorchSettings: pyTorch
    JobCreateParameters.tensorFlowSettings: tensorFlow

shortcuts:
  ClusterCreateParameters:
    userName: userAccountSettings.adminUserName
    password: userAccountSettings.adminUserPassword
    sshPublicKey: userAccountSettings.adminUserSshPublicKey
    autoScale: scaleSettings.autoScale
    manualScale: scaleSettings.manual
    virtualMachineImage: virtualMachineConfiguration.imageReference
    setupTask: nodeSetup.setupTask
    azureFileShares: nodeSetup.mountVolumes.azureFileShares
    azureBlobFileSystems: nodeSetup.mountVolumes.azureBlobFileSystems
    fileServers: nodeSetup.mountVolumes.fileServers
    appInsights: nodeSetup.performanceCountersSettings.appInsightsReference
  ClusterUpdateParameters:
    autoScale: scaleSettings.autoScale
    manualScale: scaleSettings.manual
  FileServerCreateParameters:
    userName: sshConfiguration.userAccountSettings.adminUserName
    password: sshConfiguration.userAccountSettings.adminUserPassword
    sshPublicKey: sshConfiguration.userAccountSettings.adminUserSshPublicKey
  JobCreateParameters:
    containerImage: containerSettings.imageSourceRegistry.image
    containerImageSettings: containerSettings.imageSourceRegistry
    commandLine: customToolkitSettings.commandLine
    azureFileShares: mountVolumes.azureFileShares
    azureBlobFileSystems: mountVolumes.azureBlobFileSystems
    fileServers: mountVolumes.fileServers
  AzureFileShareReference:
    accountKey: credentials.accountKey
  AzureBlobFileSystemReference:
    accountKey: credentials.accountKey
