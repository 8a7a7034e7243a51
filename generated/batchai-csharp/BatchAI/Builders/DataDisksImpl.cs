using BatchAI.Runtime;
using DataDisks = BatchAI.Models.DataDisks;

namespace BatchAI.Builders;

/// <summary><c>WithDiskSizeInGB</c> comes next.</summary>
public partial interface IDataDisksNeedsDiskSizeInGB
{
    /// <summary>Gigabytes on each disk.</summary>
    IDataDisksNeedsDiskCount WithDiskSizeInGB(long value);
}

/// <summary><c>WithDiskCount</c> comes next.</summary>
public partial interface IDataDisksNeedsDiskCount
{
    /// <summary>How many disks to attach.</summary>
    IDataDisksNeedsStorageAccountType WithDiskCount(long value);
}

/// <summary><c>WithStorageAccountType</c> comes next.</summary>
public partial interface IDataDisksNeedsStorageAccountType
{
    /// <summary>The storage tier of the disks.</summary>
    DataDisksImpl WithStorageAccountType(Models.StorageAccountType value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class DataDisksImpl :
    Builder<DataDisks, FileServerImpl>,
    IDataDisksNeedsDiskSizeInGB,
    IDataDisksNeedsDiskCount,
    IDataDisksNeedsStorageAccountType
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:7DF56A8636BD350F3201582F2BC910F2:561DCC79575FC3F7262F7195E8AB4D7B
    public DataDisksImpl(DataDisks inner, FileServerImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [
            new("WithDiskSizeInGB", ["diskSizeInGB"]),
            new("WithDiskCount", ["diskCount"]),
            new("WithStorageAccountType", ["storageAccountType"]),
        ];

    /// <summary>Gigabytes on each disk.</summary>
    ///GENMHASH:68BCD8DFCA65AF0EB8FFBEFCD80ED1CD:C77DD8493DCB3038C51BECAC5DD0D995
    public DataDisksImpl WithDiskSizeInGB(long value)
    {
        _draft.Set(["diskSizeInGB"], value);
        return this;
    }

    /// <summary>What the host caches.</summary>
    ///GENMHASH:98900F558FDC5884E8CF717825AD7B19:CB4788757442171B1EEF2CC197EF4E03
    public DataDisksImpl WithCachingType(Models.CachingType value)
    {
        _draft.Set(["cachingType"], value);
        return this;
    }

    /// <summary>How many disks to attach.</summary>
    ///GENMHASH:E355CC8764969E4379FF897354FF7811:7C382781AC699ED983692119E8FF3341
    public DataDisksImpl WithDiskCount(long value)
    {
        _draft.Set(["diskCount"], value);
        return this;
    }

    /// <summary>The storage tier of the disks.</summary>
    ///GENMHASH:EE634953DC4D5FD6C55CC63958C9EC25:9EF1120F8191B1017E2FADB7C6BD3824
    public DataDisksImpl WithStorageAccountType(Models.StorageAccountType value)
    {
        _draft.Set(["storageAccountType"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:D996E6039268B1AA521D5AE50B7A38FA:18D9E582038DC4EC556454F848D1F26B
    public FileServerImpl Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:B5D14BB3BC208634679C3791D21CF3A7:DEC1CFDB32FA1BFC32F6836424EF3262
    IDataDisksNeedsDiskCount IDataDisksNeedsDiskSizeInGB.WithDiskSizeInGB(long value) => WithDiskSizeInGB(value);

    ///GENMHASH:2FEBAA1007A0F504AF5C1799F55E4671:3511098F88DCB3D079C6BC274F5F27C8
    IDataDisksNeedsStorageAccountType IDataDisksNeedsDiskCount.WithDiskCount(long value) => WithDiskCount(value);
}
