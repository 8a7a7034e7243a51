using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A container image and where to pull it from.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ImageSourceRegistry : ApiModel
{
    /// <summary>The registry's address.</summary>
    [Wire("serverUrl")]
    public string? ServerUrl { get => GetField<string?>(); set => SetField(value); }

    /// <summary>The image's name, with its tag if any.</summary>
    [Wire("image", Required = true)]
    public string Image { get => GetField<string>(); set => SetField(value); }

    /// <summary>A login for a private container registry.</summary>
    [Wire("credentials")]
    public PrivateRegistryCredentials? Credentials
    {
        get => GetField<PrivateRegistryCredentials?>();
        set => SetField(value);
    }
}
