using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>The <c>Operations</c> operations, one request each.</summary>
public sealed partial class OperationsOperations
{
    private static readonly Operation s_list = new("GET", "/providers/Microsoft.BatchAI/operations")
    {
        Params = [new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" }],
        Responses = [new("200", typeof(Models.OperationListResult))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private readonly Session _session;

    ///GENMHASH:40C66113E2A88DCEFBC0EF062D7C76CE:6BF4D581003F235347634DC39BFAB14C
    internal OperationsOperations(Session session) => _session = session;

    /// <summary>List what the service can do.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:5DEAB46DE6B7FCBFEA86266102CB6C04:34D8DF0C89851128541D5F0EED16B5E5
    public Task<Models.OperationListResult> ListAsync(CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.OperationListResult>(s_list, new(), cancellationToken);

    /// <summary>List what the service can do. Gives the items of every page, fetching pages as they are needed.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:142EF4857972D97D79992F0D51ED2F13:5738E7E3B8E7E20FB1C2563BA9287D02
    public Pager<Models.Operation> IterListAsync(CancellationToken cancellationToken = default) =>
        _session.Pages<Models.Operation>(s_list, new(), cancellationToken);
}
