using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The administrator of each machine. Give a key, a password or both.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class UserAccountSettings : ApiModel
{
    /// <summary>The login name.</summary>
    [Wire("adminUserName", Required = true)]
    public string AdminUserName { get => GetField<string>(); set => SetField(value); }

    /// <summary>The public key to accept.</summary>
    [Wire("adminUserSshPublicKey")]
    public string? AdminUserSshPublicKey { get => GetField<string?>(); set => SetField(value); }

    /// <summary>The password to accept.</summary>
    [Wire("adminUserPassword", Secret = true)]
    public string? AdminUserPassword { get => GetField<string?>(); set => SetField(value); }
}
