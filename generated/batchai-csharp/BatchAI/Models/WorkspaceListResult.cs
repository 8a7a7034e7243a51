using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>One page of workspaces.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class WorkspaceListResult : ApiModel
{
    /// <summary>This page's items.</summary>
    [Wire("value")]
    public IList<Workspace>? Value { get => GetField<IList<Workspace>?>(); init => SetField(value); }

    /// <summary>Where the next page is, if there is one.</summary>
    [Wire("nextLink")]
    public string? NextLink { get => GetField<string?>(); init => SetField(value); }
}
