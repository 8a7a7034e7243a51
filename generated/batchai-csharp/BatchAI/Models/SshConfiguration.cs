using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Who may log in over SSH, and from where.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class SshConfiguration : ApiModel
{
    /// <summary>The address ranges let in; all unless set.</summary>
    [Wire("publicIPsToAllow")]
    public IList<string>? PublicIPsToAllow { get => GetField<IList<string>?>(); set => SetField(value); }

    /// <summary>The administrator of each machine. Give a key, a password or both.</summary>
    [Wire("userAccountSettings", Required = true)]
    public UserAccountSettings UserAccountSettings { get => GetField<UserAccountSettings>(); set => SetField(value); }
}
