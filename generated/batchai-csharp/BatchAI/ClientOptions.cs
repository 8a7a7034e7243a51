using BatchAI.Runtime;

namespace BatchAI;

/// <summary>The settings of a client.</summary>
public sealed partial record ClientOptions : ClientOptionsBase
{
    /// <summary>Which version of the API to speak.</summary>
    public string? ApiVersion { get; init; }

    /// <summary>A token from Azure Active Directory. A token, or a source of tokens.</summary>
    public Credential? AzureAuth { get; init; }

    /// <summary>The Azure subscription to work in.</summary>
    public string? SubscriptionId { get; init; }
}
