"""Builders and their stages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._app_insights_reference_impl import (
        AppInsightsReferenceImpl as AppInsightsReferenceImpl,
    )
    from ._app_insights_reference_impl import (
        AppInsightsReferenceNeedsComponent as AppInsightsReferenceNeedsComponent,
    )
    from ._auto_scale_settings_impl import (
        AutoScaleSettingsImpl as AutoScaleSettingsImpl,
    )
    from ._auto_scale_settings_impl import (
        AutoScaleSettingsNeedsMaximumNodeCount as AutoScaleSettingsNeedsMaximumNodeCount,
    )
    from ._auto_scale_settings_impl import (
        AutoScaleSettingsNeedsMinimumNodeCount as AutoScaleSettingsNeedsMinimumNodeCount,
    )
    from ._azure_blob_file_system_reference_impl import (
        AzureBlobFileSystemReferenceImpl as AzureBlobFileSystemReferenceImpl,
    )
    from ._azure_blob_file_system_reference_impl import (
        AzureBlobFileSystemReferenceNeedsAccountName as AzureBlobFileSystemReferenceNeedsAccountName,
    )
    from ._azure_blob_file_system_reference_impl import (
        AzureBlobFileSystemReferenceNeedsContainerName as AzureBlobFileSystemReferenceNeedsContainerName,
    )
    from ._azure_blob_file_system_reference_impl import (
        AzureBlobFileSystemReferenceNeedsCredentials as AzureBlobFileSystemReferenceNeedsCredentials,
    )
    from ._azure_blob_file_system_reference_impl import (
        AzureBlobFileSystemReferenceNeedsRelativeMountPath as AzureBlobFileSystemReferenceNeedsRelativeMountPath,
    )
    from ._azure_file_share_reference_impl import (
        AzureFileShareReferenceImpl as AzureFileShareReferenceImpl,
    )
    from ._azure_file_share_reference_impl import (
        AzureFileShareReferenceNeedsAccountName as AzureFileShareReferenceNeedsAccountName,
    )
    from ._azure_file_share_reference_impl import (
        AzureFileShareReferenceNeedsAzureFileUrl as AzureFileShareReferenceNeedsAzureFileUrl,
    )
    from ._azure_file_share_reference_impl import (
        AzureFileShareReferenceNeedsCredentials as AzureFileShareReferenceNeedsCredentials,
    )
    from ._azure_file_share_reference_impl import (
        AzureFileShareReferenceNeedsRelativeMountPath as AzureFileShareReferenceNeedsRelativeMountPath,
    )
    from ._azure_storage_credentials_info_impl import (
        AzureStorageCredentialsInfoImpl as AzureStorageCredentialsInfoImpl,
    )
    from ._batch_ai_job_impl import AsyncBatchAIJobImpl as AsyncBatchAIJobImpl
    from ._batch_ai_job_impl import BatchAIJobImpl as BatchAIJobImpl
    from ._batch_ai_job_impl import BatchAIJobNeedsCluster as BatchAIJobNeedsCluster
    from ._batch_ai_job_impl import BatchAIJobNeedsNodeCount as BatchAIJobNeedsNodeCount
    from ._batch_ai_job_impl import (
        BatchAIJobNeedsStdOutErrPathPrefix as BatchAIJobNeedsStdOutErrPathPrefix,
    )
    from ._caffe2_impl import Caffe2Impl as Caffe2Impl
    from ._caffe2_impl import (
        Caffe2NeedsPythonScriptFilePath as Caffe2NeedsPythonScriptFilePath,
    )
    from ._caffe_impl import CaffeImpl as CaffeImpl
    from ._chainer_impl import ChainerImpl as ChainerImpl
    from ._chainer_impl import (
        ChainerNeedsPythonScriptFilePath as ChainerNeedsPythonScriptFilePath,
    )
    from ._cluster_impl import AsyncClusterImpl as AsyncClusterImpl
    from ._cluster_impl import ClusterImpl as ClusterImpl
    from ._cluster_impl import (
        ClusterNeedsUserAccountSettings as ClusterNeedsUserAccountSettings,
    )
    from ._cluster_impl import ClusterNeedsVmSize as ClusterNeedsVmSize
    from ._cluster_update_impl import AsyncClusterUpdateImpl as AsyncClusterUpdateImpl
    from ._cluster_update_impl import ClusterUpdateImpl as ClusterUpdateImpl
    from ._cognitive_toolkit_impl import CognitiveToolkitImpl as CognitiveToolkitImpl
    from ._container_image_settings_impl import (
        ContainerImageSettingsImpl as ContainerImageSettingsImpl,
    )
    from ._container_image_settings_impl import (
        ContainerImageSettingsNeedsImage as ContainerImageSettingsNeedsImage,
    )
    from ._container_settings_impl import ContainerSettingsImpl as ContainerSettingsImpl
    from ._container_settings_impl import (
        ContainerSettingsNeedsImageSourceRegistry as ContainerSettingsNeedsImageSourceRegistry,
    )
    from ._custom_mpi_impl import CustomMpiImpl as CustomMpiImpl
    from ._custom_mpi_impl import CustomMpiNeedsCommandLine as CustomMpiNeedsCommandLine
    from ._custom_toolkit_impl import CustomToolkitImpl as CustomToolkitImpl
    from ._data_disks_impl import DataDisksImpl as DataDisksImpl
    from ._data_disks_impl import DataDisksNeedsDiskCount as DataDisksNeedsDiskCount
    from ._data_disks_impl import (
        DataDisksNeedsDiskSizeInGB as DataDisksNeedsDiskSizeInGB,
    )
    from ._data_disks_impl import (
        DataDisksNeedsStorageAccountType as DataDisksNeedsStorageAccountType,
    )
    from ._environment_variable_impl import (
        EnvironmentVariableImpl as EnvironmentVariableImpl,
    )
    from ._environment_variable_impl import (
        EnvironmentVariableNeedsName as EnvironmentVariableNeedsName,
    )
    from ._environment_variable_impl import (
        EnvironmentVariableNeedsValue as EnvironmentVariableNeedsValue,
    )
    from ._environment_variable_with_secret_value_impl import (
        EnvironmentVariableWithSecretValueImpl as EnvironmentVariableWithSecretValueImpl,
    )
    from ._environment_variable_with_secret_value_impl import (
        EnvironmentVariableWithSecretValueNeedsName as EnvironmentVariableWithSecretValueNeedsName,
    )
    from ._experiment_impl import AsyncExperimentImpl as AsyncExperimentImpl
    from ._experiment_impl import ExperimentImpl as ExperimentImpl
    from ._file_server_impl import AsyncFileServerImpl as AsyncFileServerImpl
    from ._file_server_impl import FileServerImpl as FileServerImpl
    from ._file_server_impl import FileServerNeedsDataDisks as FileServerNeedsDataDisks
    from ._file_server_impl import (
        FileServerNeedsSshConfiguration as FileServerNeedsSshConfiguration,
    )
    from ._file_server_impl import FileServerNeedsVmSize as FileServerNeedsVmSize
    from ._file_server_reference_impl import (
        FileServerReferenceImpl as FileServerReferenceImpl,
    )
    from ._file_server_reference_impl import (
        FileServerReferenceNeedsFileServer as FileServerReferenceNeedsFileServer,
    )
    from ._file_server_reference_impl import (
        FileServerReferenceNeedsRelativeMountPath as FileServerReferenceNeedsRelativeMountPath,
    )
    from ._horovod_impl import HorovodImpl as HorovodImpl
    from ._horovod_impl import (
        HorovodNeedsPythonScriptFilePath as HorovodNeedsPythonScriptFilePath,
    )
    from ._image_reference_impl import ImageReferenceImpl as ImageReferenceImpl
    from ._image_reference_impl import (
        ImageReferenceNeedsOffer as ImageReferenceNeedsOffer,
    )
    from ._image_reference_impl import (
        ImageReferenceNeedsPublisher as ImageReferenceNeedsPublisher,
    )
    from ._image_reference_impl import ImageReferenceNeedsSku as ImageReferenceNeedsSku
    from ._input_directory_impl import InputDirectoryImpl as InputDirectoryImpl
    from ._input_directory_impl import InputDirectoryNeedsId as InputDirectoryNeedsId
    from ._input_directory_impl import (
        InputDirectoryNeedsPath as InputDirectoryNeedsPath,
    )
    from ._job_base_properties_constraints_impl import (
        JobBasePropertiesConstraintsImpl as JobBasePropertiesConstraintsImpl,
    )
    from ._job_preparation_impl import JobPreparationImpl as JobPreparationImpl
    from ._job_preparation_impl import (
        JobPreparationNeedsCommandLine as JobPreparationNeedsCommandLine,
    )
    from ._key_vault_secret_reference_impl import (
        KeyVaultSecretReferenceImpl as KeyVaultSecretReferenceImpl,
    )
    from ._key_vault_secret_reference_impl import (
        KeyVaultSecretReferenceNeedsSecretUrl as KeyVaultSecretReferenceNeedsSecretUrl,
    )
    from ._key_vault_secret_reference_impl import (
        KeyVaultSecretReferenceNeedsSourceVault as KeyVaultSecretReferenceNeedsSourceVault,
    )
    from ._manual_scale_settings_impl import (
        ManualScaleSettingsImpl as ManualScaleSettingsImpl,
    )
    from ._manual_scale_settings_impl import (
        ManualScaleSettingsNeedsTargetNodeCount as ManualScaleSettingsNeedsTargetNodeCount,
    )
    from ._mount_volumes_impl import MountVolumesImpl as MountVolumesImpl
    from ._node_setup_impl import NodeSetupImpl as NodeSetupImpl
    from ._output_directory_settings_impl import (
        OutputDirectorySettingsImpl as OutputDirectorySettingsImpl,
    )
    from ._output_directory_settings_impl import (
        OutputDirectorySettingsNeedsId as OutputDirectorySettingsNeedsId,
    )
    from ._output_directory_settings_impl import (
        OutputDirectorySettingsNeedsPathPrefix as OutputDirectorySettingsNeedsPathPrefix,
    )
    from ._performance_counters_settings_impl import (
        PerformanceCountersSettingsImpl as PerformanceCountersSettingsImpl,
    )
    from ._performance_counters_settings_impl import (
        PerformanceCountersSettingsNeedsAppInsightsReference as PerformanceCountersSettingsNeedsAppInsightsReference,
    )
    from ._private_registry_credentials_impl import (
        PrivateRegistryCredentialsImpl as PrivateRegistryCredentialsImpl,
    )
    from ._private_registry_credentials_impl import (
        PrivateRegistryCredentialsNeedsUsername as PrivateRegistryCredentialsNeedsUsername,
    )
    from ._py_torch_impl import PyTorchImpl as PyTorchImpl
    from ._py_torch_impl import (
        PyTorchNeedsPythonScriptFilePath as PyTorchNeedsPythonScriptFilePath,
    )
    from ._scale_settings_impl import ScaleSettingsImpl as ScaleSettingsImpl
    from ._setup_task_impl import SetupTaskImpl as SetupTaskImpl
    from ._setup_task_impl import SetupTaskNeedsCommandLine as SetupTaskNeedsCommandLine
    from ._setup_task_impl import (
        SetupTaskNeedsStdOutErrPathPrefix as SetupTaskNeedsStdOutErrPathPrefix,
    )
    from ._ssh_configuration_impl import SshConfigurationImpl as SshConfigurationImpl
    from ._ssh_configuration_impl import (
        SshConfigurationNeedsUserAccountSettings as SshConfigurationNeedsUserAccountSettings,
    )
    from ._tensor_flow_impl import TensorFlowImpl as TensorFlowImpl
    from ._tensor_flow_impl import (
        TensorFlowNeedsPythonScriptFilePath as TensorFlowNeedsPythonScriptFilePath,
    )
    from ._unmanaged_file_system_reference_impl import (
        UnmanagedFileSystemReferenceImpl as UnmanagedFileSystemReferenceImpl,
    )
    from ._unmanaged_file_system_reference_impl import (
        UnmanagedFileSystemReferenceNeedsMountCommand as UnmanagedFileSystemReferenceNeedsMountCommand,
    )
    from ._unmanaged_file_system_reference_impl import (
        UnmanagedFileSystemReferenceNeedsRelativeMountPath as UnmanagedFileSystemReferenceNeedsRelativeMountPath,
    )
    from ._user_account_settings_impl import (
        UserAccountSettingsImpl as UserAccountSettingsImpl,
    )
    from ._user_account_settings_impl import (
        UserAccountSettingsNeedsAdminUserName as UserAccountSettingsNeedsAdminUserName,
    )
    from ._virtual_machine_configuration_impl import (
        VirtualMachineConfigurationImpl as VirtualMachineConfigurationImpl,
    )
    from ._workspace_impl import AsyncWorkspaceImpl as AsyncWorkspaceImpl
    from ._workspace_impl import WorkspaceImpl as WorkspaceImpl
    from ._workspace_impl import WorkspaceNeedsLocation as WorkspaceNeedsLocation
    from ._workspace_update_impl import (
        AsyncWorkspaceUpdateImpl as AsyncWorkspaceUpdateImpl,
    )
    from ._workspace_update_impl import WorkspaceUpdateImpl as WorkspaceUpdateImpl

_NAMES = load_on_first_use(
    __name__,
    {
        "AppInsightsReferenceImpl": "_app_insights_reference_impl",
        "AppInsightsReferenceNeedsComponent": "_app_insights_reference_impl",
        "AsyncBatchAIJobImpl": "_batch_ai_job_impl",
        "AsyncClusterImpl": "_cluster_impl",
        "AsyncClusterUpdateImpl": "_cluster_update_impl",
        "AsyncExperimentImpl": "_experiment_impl",
        "AsyncFileServerImpl": "_file_server_impl",
        "AsyncWorkspaceImpl": "_workspace_impl",
        "AsyncWorkspaceUpdateImpl": "_workspace_update_impl",
        "AutoScaleSettingsImpl": "_auto_scale_settings_impl",
        "AutoScaleSettingsNeedsMaximumNodeCount": "_auto_scale_settings_impl",
        "AutoScaleSettingsNeedsMinimumNodeCount": "_auto_scale_settings_impl",
        "AzureBlobFileSystemReferenceImpl": "_azure_blob_file_system_reference_impl",
        "AzureBlobFileSystemReferenceNeedsAccountName": "_azure_blob_file_system_reference_impl",
        "AzureBlobFileSystemReferenceNeedsContainerName": "_azure_blob_file_system_reference_impl",
        "AzureBlobFileSystemReferenceNeedsCredentials": "_azure_blob_file_system_reference_impl",
        "AzureBlobFileSystemReferenceNeedsRelativeMountPath": "_azure_blob_file_system_reference_impl",
        "AzureFileShareReferenceImpl": "_azure_file_share_reference_impl",
        "AzureFileShareReferenceNeedsAccountName": "_azure_file_share_reference_impl",
        "AzureFileShareReferenceNeedsAzureFileUrl": "_azure_file_share_reference_impl",
        "AzureFileShareReferenceNeedsCredentials": "_azure_file_share_reference_impl",
        "AzureFileShareReferenceNeedsRelativeMountPath": "_azure_file_share_reference_impl",
        "AzureStorageCredentialsInfoImpl": "_azure_storage_credentials_info_impl",
        "BatchAIJobImpl": "_batch_ai_job_impl",
        "BatchAIJobNeedsCluster": "_batch_ai_job_impl",
        "BatchAIJobNeedsNodeCount": "_batch_ai_job_impl",
        "BatchAIJobNeedsStdOutErrPathPrefix": "_batch_ai_job_impl",
        "Caffe2Impl": "_caffe2_impl",
        "Caffe2NeedsPythonScriptFilePath": "_caffe2_impl",
        "CaffeImpl": "_caffe_impl",
        "ChainerImpl": "_chainer_impl",
        "ChainerNeedsPythonScriptFilePath": "_chainer_impl",
        "ClusterImpl": "_cluster_impl",
        "ClusterNeedsUserAccountSettings": "_cluster_impl",
        "ClusterNeedsVmSize": "_cluster_impl",
        "ClusterUpdateImpl": "_cluster_update_impl",
        "CognitiveToolkitImpl": "_cognitive_toolkit_impl",
        "ContainerImageSettingsImpl": "_container_image_settings_impl",
        "ContainerImageSettingsNeedsImage": "_container_image_settings_impl",
        "ContainerSettingsImpl": "_container_settings_impl",
        "ContainerSettingsNeedsImageSourceRegistry": "_container_settings_impl",
        "CustomMpiImpl": "_custom_mpi_impl",
        "CustomMpiNeedsCommandLine": "_custom_mpi_impl",
        "CustomToolkitImpl": "_custom_toolkit_impl",
        "DataDisksImpl": "_data_disks_impl",
        "DataDisksNeedsDiskCount": "_data_disks_impl",
        "DataDisksNeedsDiskSizeInGB": "_data_disks_impl",
        "DataDisksNeedsStorageAccountType": "_data_disks_impl",
        "EnvironmentVariableImpl": "_environment_variable_impl",
        "EnvironmentVariableNeedsName": "_environment_variable_impl",
        "EnvironmentVariableNeedsValue": "_environment_variable_impl",
        "EnvironmentVariableWithSecretValueImpl": "_environment_variable_with_secret_value_impl",
        "EnvironmentVariableWithSecretValueNeedsName": "_environment_variable_with_secret_value_impl",
        "ExperimentImpl": "_experiment_impl",
        "FileServerImpl": "_file_server_impl",
        "FileServerNeedsDataDisks": "_file_server_impl",
        "FileServerNeedsSshConfiguration": "_file_server_impl",
        "FileServerNeedsVmSize": "_file_server_impl",
        "FileServerReferenceImpl": "_file_server_reference_impl",
        "FileServerReferenceNeedsFileServer": "_file_server_reference_impl",
        "FileServerReferenceNeedsRelativeMountPath": "_file_server_reference_impl",
        "HorovodImpl": "_horovod_impl",
        "HorovodNeedsPythonScriptFilePath": "_horovod_impl",
        "ImageReferenceImpl": "_image_reference_impl",
        "ImageReferenceNeedsOffer": "_image_reference_impl",
        "ImageReferenceNeedsPublisher": "_image_reference_impl",
        "ImageReferenceNeedsSku": "_image_reference_impl",
        "InputDirectoryImpl": "_input_directory_impl",
        "InputDirectoryNeedsId": "_input_directory_impl",
        "InputDirectoryNeedsPath": "_input_directory_impl",
        "JobBasePropertiesConstraintsImpl": "_job_base_properties_constraints_impl",
        "JobPreparationImpl": "_job_preparation_impl",
        "JobPreparationNeedsCommandLine": "_job_preparation_impl",
        "KeyVaultSecretReferenceImpl": "_key_vault_secret_reference_impl",
        "KeyVaultSecretReferenceNeedsSecretUrl": "_key_vault_secret_reference_impl",
        "KeyVaultSecretReferenceNeedsSourceVault": "_key_vault_secret_reference_impl",
        "ManualScaleSettingsImpl": "_manual_scale_settings_impl",
        "ManualScaleSettingsNeedsTargetNodeCount": "_manual_scale_settings_impl",
        "MountVolumesImpl": "_mount_volumes_impl",
        "NodeSetupImpl": "_node_setup_impl",
        "OutputDirectorySettingsImpl": "_output_directory_settings_impl",
        "OutputDirectorySettingsNeedsId": "_output_directory_settings_impl",
        "OutputDirectorySettingsNeedsPathPrefix": "_output_directory_settings_impl",
        "PerformanceCountersSettingsImpl": "_performance_counters_settings_impl",
        "PerformanceCountersSettingsNeedsAppInsightsReference": "_performance_counters_settings_impl",
        "PrivateRegistryCredentialsImpl": "_private_registry_credentials_impl",
        "PrivateRegistryCredentialsNeedsUsername": "_private_registry_credentials_impl",
        "PyTorchImpl": "_py_torch_impl",
        "PyTorchNeedsPythonScriptFilePath": "_py_torch_impl",
        "ScaleSettingsImpl": "_scale_settings_impl",
        "SetupTaskImpl": "_setup_task_impl",
        "SetupTaskNeedsCommandLine": "_setup_task_impl",
        "SetupTaskNeedsStdOutErrPathPrefix": "_setup_task_impl",
        "SshConfigurationImpl": "_ssh_configuration_impl",
        "SshConfigurationNeedsUserAccountSettings": "_ssh_configuration_impl",
        "TensorFlowImpl": "_tensor_flow_impl",
        "TensorFlowNeedsPythonScriptFilePath": "_tensor_flow_impl",
        "UnmanagedFileSystemReferenceImpl": "_unmanaged_file_system_reference_impl",
        "UnmanagedFileSystemReferenceNeedsMountCommand": "_unmanaged_file_system_reference_impl",
        "UnmanagedFileSystemReferenceNeedsRelativeMountPath": "_unmanaged_file_system_reference_impl",
        "UserAccountSettingsImpl": "_user_account_settings_impl",
        "UserAccountSettingsNeedsAdminUserName": "_user_account_settings_impl",
        "VirtualMachineConfigurationImpl": "_virtual_machine_configuration_impl",
        "WorkspaceImpl": "_workspace_impl",
        "WorkspaceNeedsLocation": "_workspace_impl",
        "WorkspaceUpdateImpl": "_workspace_update_impl",
    },
)
