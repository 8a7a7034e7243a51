using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>An operating system image.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ImageReference : ApiModel
{
    /// <summary>Who publishes it.</summary>
    [Wire("publisher", Required = true)]
    public string Publisher { get => GetField<string>(); set => SetField(value); }

    /// <summary>Its product line.</summary>
    [Wire("offer", Required = true)]
    public string Offer { get => GetField<string>(); set => SetField(value); }

    /// <summary>Its edition.</summary>
    [Wire("sku", Required = true)]
    public string Sku { get => GetField<string>(); set => SetField(value); }

    /// <summary>Its release.</summary>
    [Wire("version")]
    public string? Version { get => GetField<string?>(); set => SetField(value); }

    /// <summary>The resource id of your own image, built on this one.</summary>
    [Wire("virtualMachineImageId")]
    public string? VirtualMachineImageId { get => GetField<string?>(); set => SetField(value); }
}
