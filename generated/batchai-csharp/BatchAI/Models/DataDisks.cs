using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The disks that hold a file server's data.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class DataDisks : ApiModel
{
    /// <summary>Gigabytes on each disk.</summary>
    [Wire("diskSizeInGB", Required = true)]
    public long DiskSizeInGB { get => GetField<long>(); set => SetField(value); }

    /// <summary>What the host caches.</summary>
    [Wire("cachingType")]
    public CachingType? CachingType { get => GetField<CachingType?>(); set => SetField(value); }

    /// <summary>How many disks to attach.</summary>
    [Wire("diskCount", Required = true)]
    public long DiskCount { get => GetField<long>(); set => SetField(value); }

    /// <summary>The storage tier of the disks.</summary>
    [Wire("storageAccountType", Required = true)]
    public StorageAccountType StorageAccountType { get => GetField<StorageAccountType>(); set => SetField(value); }
}
