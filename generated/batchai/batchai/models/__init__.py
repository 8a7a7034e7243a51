"""The API's data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.lazy import load_on_first_use

if TYPE_CHECKING:
    from ._allocation_state import AllocationState as AllocationState
    from ._app_insights_reference import AppInsightsReference as AppInsightsReference
    from ._auto_scale_settings import AutoScaleSettings as AutoScaleSettings
    from ._azure_blob_file_system_reference import (
        AzureBlobFileSystemReference as AzureBlobFileSystemReference,
    )
    from ._azure_file_share_reference import (
        AzureFileShareReference as AzureFileShareReference,
    )
    from ._azure_storage_credentials_info import (
        AzureStorageCredentialsInfo as AzureStorageCredentialsInfo,
    )
    from ._batch_ai_error import BatchAIError as BatchAIError
    from ._caching_type import CachingType as CachingType
    from ._caffe2_settings import Caffe2Settings as Caffe2Settings
    from ._caffe_settings import CaffeSettings as CaffeSettings
    from ._chainer_settings import ChainerSettings as ChainerSettings
    from ._cloud_error import CloudError as CloudError
    from ._cloud_error_body import CloudErrorBody as CloudErrorBody
    from ._cluster import Cluster as Cluster
    from ._cluster_base_properties import ClusterBaseProperties as ClusterBaseProperties
    from ._cluster_create_parameters import (
        ClusterCreateParameters as ClusterCreateParameters,
    )
    from ._cluster_list_result import ClusterListResult as ClusterListResult
    from ._cluster_properties import ClusterProperties as ClusterProperties
    from ._cluster_update_parameters import (
        ClusterUpdateParameters as ClusterUpdateParameters,
    )
    from ._cluster_update_properties import (
        ClusterUpdateProperties as ClusterUpdateProperties,
    )
    from ._cnt_ksettings import CNTKsettings as CNTKsettings
    from ._container_settings import ContainerSettings as ContainerSettings
    from ._custom_mpi_settings import CustomMpiSettings as CustomMpiSettings
    from ._custom_toolkit_settings import CustomToolkitSettings as CustomToolkitSettings
    from ._data_disks import DataDisks as DataDisks
    from ._deallocation_option import DeallocationOption as DeallocationOption
    from ._environment_variable import EnvironmentVariable as EnvironmentVariable
    from ._environment_variable_with_secret_value import (
        EnvironmentVariableWithSecretValue as EnvironmentVariableWithSecretValue,
    )
    from ._execution_state import ExecutionState as ExecutionState
    from ._experiment import Experiment as Experiment
    from ._experiment_list_result import ExperimentListResult as ExperimentListResult
    from ._experiment_properties import ExperimentProperties as ExperimentProperties
    from ._file import File as File
    from ._file_list_result import FileListResult as FileListResult
    from ._file_properties import FileProperties as FileProperties
    from ._file_server import FileServer as FileServer
    from ._file_server_base_properties import (
        FileServerBaseProperties as FileServerBaseProperties,
    )
    from ._file_server_create_parameters import (
        FileServerCreateParameters as FileServerCreateParameters,
    )
    from ._file_server_list_result import FileServerListResult as FileServerListResult
    from ._file_server_properties import FileServerProperties as FileServerProperties
    from ._file_server_provisioning_state import (
        FileServerProvisioningState as FileServerProvisioningState,
    )
    from ._file_server_reference import FileServerReference as FileServerReference
    from ._file_type import FileType as FileType
    from ._horovod_settings import HorovodSettings as HorovodSettings
    from ._image_reference import ImageReference as ImageReference
    from ._image_source_registry import ImageSourceRegistry as ImageSourceRegistry
    from ._input_directory import InputDirectory as InputDirectory
    from ._job import Job as Job
    from ._job_base_properties import JobBaseProperties as JobBaseProperties
    from ._job_base_properties import (
        JobBasePropertiesConstraints as JobBasePropertiesConstraints,
    )
    from ._job_create_parameters import JobCreateParameters as JobCreateParameters
    from ._job_list_result import JobListResult as JobListResult
    from ._job_preparation import JobPreparation as JobPreparation
    from ._job_priority import JobPriority as JobPriority
    from ._job_properties import JobProperties as JobProperties
    from ._job_properties import JobPropertiesConstraints as JobPropertiesConstraints
    from ._job_properties import (
        JobPropertiesExecutionInfo as JobPropertiesExecutionInfo,
    )
    from ._key_vault_secret_reference import (
        KeyVaultSecretReference as KeyVaultSecretReference,
    )
    from ._list_usages_result import ListUsagesResult as ListUsagesResult
    from ._manual_scale_settings import ManualScaleSettings as ManualScaleSettings
    from ._mount_settings import MountSettings as MountSettings
    from ._mount_volumes import MountVolumes as MountVolumes
    from ._name_value_pair import NameValuePair as NameValuePair
    from ._node_setup import NodeSetup as NodeSetup
    from ._node_state_counts import NodeStateCounts as NodeStateCounts
    from ._operation import Operation as Operation
    from ._operation import OperationDisplay as OperationDisplay
    from ._operation_list_result import OperationListResult as OperationListResult
    from ._output_directory import OutputDirectory as OutputDirectory
    from ._performance_counters_settings import (
        PerformanceCountersSettings as PerformanceCountersSettings,
    )
    from ._private_registry_credentials import (
        PrivateRegistryCredentials as PrivateRegistryCredentials,
    )
    from ._provisioning_state import ProvisioningState as ProvisioningState
    from ._proxy_resource import ProxyResource as ProxyResource
    from ._py_torch_settings import PyTorchSettings as PyTorchSettings
    from ._remote_login_information import (
        RemoteLoginInformation as RemoteLoginInformation,
    )
    from ._remote_login_information_list_result import (
        RemoteLoginInformationListResult as RemoteLoginInformationListResult,
    )
    from ._resource import Resource as Resource
    from ._resource_id import ResourceId as ResourceId
    from ._scale_settings import ScaleSettings as ScaleSettings
    from ._setup_task import SetupTask as SetupTask
    from ._ssh_configuration import SshConfiguration as SshConfiguration
    from ._storage_account_type import StorageAccountType as StorageAccountType
    from ._tensor_flow_settings import TensorFlowSettings as TensorFlowSettings
    from ._tool_type import ToolType as ToolType
    from ._unmanaged_file_system_reference import (
        UnmanagedFileSystemReference as UnmanagedFileSystemReference,
    )
    from ._usage import Usage as Usage
    from ._usage_name import UsageName as UsageName
    from ._usage_unit import UsageUnit as UsageUnit
    from ._user_account_settings import UserAccountSettings as UserAccountSettings
    from ._virtual_machine_configuration import (
        VirtualMachineConfiguration as VirtualMachineConfiguration,
    )
    from ._vm_priority import VmPriority as VmPriority
    from ._workspace import Workspace as Workspace
    from ._workspace_create_parameters import (
        WorkspaceCreateParameters as WorkspaceCreateParameters,
    )
    from ._workspace_list_result import WorkspaceListResult as WorkspaceListResult
    from ._workspace_properties import WorkspaceProperties as WorkspaceProperties
    from ._workspace_update_parameters import (
        WorkspaceUpdateParameters as WorkspaceUpdateParameters,
    )

_NAMES = load_on_first_use(
    __name__,
    {
        "AllocationState": "_allocation_state",
        "AppInsightsReference": "_app_insights_reference",
        "AutoScaleSettings": "_auto_scale_settings",
        "AzureBlobFileSystemReference": "_azure_blob_file_system_reference",
        "AzureFileShareReference": "_azure_file_share_reference",
        "AzureStorageCredentialsInfo": "_azure_storage_credentials_info",
        "BatchAIError": "_batch_ai_error",
        "CNTKsettings": "_cnt_ksettings",
        "CachingType": "_caching_type",
        "Caffe2Settings": "_caffe2_settings",
        "CaffeSettings": "_caffe_settings",
        "ChainerSettings": "_chainer_settings",
        "CloudError": "_cloud_error",
        "CloudErrorBody": "_cloud_error_body",
        "Cluster": "_cluster",
        "ClusterBaseProperties": "_cluster_base_properties",
        "ClusterCreateParameters": "_cluster_create_parameters",
        "ClusterListResult": "_cluster_list_result",
        "ClusterProperties": "_cluster_properties",
        "ClusterUpdateParameters": "_cluster_update_parameters",
        "ClusterUpdateProperties": "_cluster_update_properties",
        "ContainerSettings": "_container_settings",
        "CustomMpiSettings": "_custom_mpi_settings",
        "CustomToolkitSettings": "_custom_toolkit_settings",
        "DataDisks": "_data_disks",
        "DeallocationOption": "_deallocation_option",
        "EnvironmentVariable": "_environment_variable",
        "EnvironmentVariableWithSecretValue": "_environment_variable_with_secret_value",
        "ExecutionState": "_execution_state",
        "Experiment": "_experiment",
        "ExperimentListResult": "_experiment_list_result",
        "ExperimentProperties": "_experiment_properties",
        "File": "_file",
        "FileListResult": "_file_list_result",
        "FileProperties": "_file_properties",
        "FileServer": "_file_server",
        "FileServerBaseProperties": "_file_server_base_properties",
        "FileServerCreateParameters": "_file_server_create_parameters",
        "FileServerListResult": "_file_server_list_result",
        "FileServerProperties": "_file_server_properties",
        "FileServerProvisioningState": "_file_server_provisioning_state",
        "FileServerReference": "_file_server_reference",
        "FileType": "_file_type",
        "HorovodSettings": "_horovod_settings",
        "ImageReference": "_image_reference",
        "ImageSourceRegistry": "_image_source_registry",
        "InputDirectory": "_input_directory",
        "Job": "_job",
        "JobBaseProperties": "_job_base_properties",
        "JobBasePropertiesConstraints": "_job_base_properties",
        "JobCreateParameters": "_job_create_parameters",
        "JobListResult": "_job_list_result",
        "JobPreparation": "_job_preparation",
        "JobPriority": "_job_priority",
        "JobProperties": "_job_properties",
        "JobPropertiesConstraints": "_job_properties",
        "JobPropertiesExecutionInfo": "_job_properties",
        "KeyVaultSecretReference": "_key_vault_secret_reference",
        "ListUsagesResult": "_list_usages_result",
        "ManualScaleSettings": "_manual_scale_settings",
        "MountSettings": "_mount_settings",
        "MountVolumes": "_mount_volumes",
        "NameValuePair": "_name_value_pair",
        "NodeSetup": "_node_setup",
        "NodeStateCounts": "_node_state_counts",
        "Operation": "_operation",
        "OperationDisplay": "_operation",
        "OperationListResult": "_operation_list_result",
        "OutputDirectory": "_output_directory",
        "PerformanceCountersSettings": "_performance_counters_settings",
        "PrivateRegistryCredentials": "_private_registry_credentials",
        "ProvisioningState": "_provisioning_state",
        "ProxyResource": "_proxy_resource",
        "PyTorchSettings": "_py_torch_settings",
        "RemoteLoginInformation": "_remote_login_information",
        "RemoteLoginInformationListResult": "_remote_login_information_list_result",
        "Resource": "_resource",
        "ResourceId": "_resource_id",
        "ScaleSettings": "_scale_settings",
        "SetupTask": "_setup_task",
        "SshConfiguration": "_ssh_configuration",
        "StorageAccountType": "_storage_account_type",
        "TensorFlowSettings": "_tensor_flow_settings",
        "ToolType": "_tool_type",
        "UnmanagedFileSystemReference": "_unmanaged_file_system_reference",
        "Usage": "_usage",
        "UsageName": "_usage_name",
        "UsageUnit": "_usage_unit",
        "UserAccountSettings": "_user_account_settings",
        "VirtualMachineConfiguration": "_virtual_machine_configuration",
        "VmPriority": "_vm_priority",
        "Workspace": "_workspace",
        "WorkspaceCreateParameters": "_workspace_create_parameters",
        "WorkspaceListResult": "_workspace_list_result",
        "WorkspaceProperties": "_workspace_properties",
        "WorkspaceUpdateParameters": "_workspace_update_parameters",
    },
)
