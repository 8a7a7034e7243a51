using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>The <c>Usages</c> operations, one request each.</summary>
public sealed partial class UsagesOperations
{
    private static readonly Operation s_list = new(
        "GET",
        "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/locations/{location}/usages")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.ListUsagesResult))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private readonly Session _session;

    ///GENMHASH:222CC654298751E5F1AE963F14511F29:6BF4D581003F235347634DC39BFAB14C
    internal UsagesOperations(Session session) => _session = session;

    /// <summary>List a region's quotas and how much of each is in use.</summary>
    /// <param name="location">The region, such as <c>eastus</c>.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:CDE0F99A3904D0FB64616B73D4E22BEE:6B6D24D8752F2FDBB0CF2F94716367EA
    public Task<Models.ListUsagesResult> ListAsync(string location, CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.ListUsagesResult>(s_list, new() { Path = [location] }, cancellationToken);

    /// <summary>
    /// List a region's quotas and how much of each is in use. Gives the items of every page, fetching pages
    /// as they are needed.
    /// </summary>
    /// <param name="location">The region, such as <c>eastus</c>.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:1771A9E2C7ED5C321ADF610BADBF55C0:55F115C10E6C9D4E735E2D93939031F4
    public Pager<Models.Usage> IterListAsync(string location, CancellationToken cancellationToken = default) =>
        _session.Pages<Models.Usage>(s_list, new() { Path = [location] }, cancellationToken);
}
