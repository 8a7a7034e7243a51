using BatchAI.Runtime;

namespace BatchAI;

/// <summary>A client of Batch AI.</summary>
public sealed partial class Client : NodeBase, IDisposable
{
    private static readonly Service s_service = new("BatchAI-dotnet", new("https://management.azure.com"))
    {
        Schemes = [new("AzureAuth", "bearer") { Scopes = ["https://management.azure.com/.default"] }],
        IsAzure = true,
        IsAzureManagement = true,
    };

    /// <summary>Makes a client. No request is sent.</summary>
    ///GENMHASH:30BB4A621146A54090DF1AFE4997D7AE:FD468DD3912BBAFACFDC62E3B9C6D530
    public Client(ClientOptions? options = null)
        : base(new Session(s_service, options ?? new()))
    {
    }

    ///GENMHASH:A7E75DB827228234A8730E52D1C57489:71445421F8DB14B8302433DC4AD99429
    private Client(Session session)
        : base(session)
    {
    }

    /// <summary>Every operation of the API, one request each.</summary>
    public Operations.InnerClient Inner => new(_session);

    /// <summary>The <c>locations</c> collection. Costs no request.</summary>
    ///GENMHASH:635B95388D08194C98F5B2207504A3FB:6D567CA69EA7881BC80CADCDFACB8E68
    public Resources.LocationCollection Locations => new(this);

    /// <summary>The <c>operations</c> collection. Costs no request.</summary>
    ///GENMHASH:15C351EA42FE492628D10BB7B8FFCD09:6D567CA69EA7881BC80CADCDFACB8E68
    public Resources.OperationCollection Operations => new(this);

    /// <summary>The <c>resourceGroups</c> collection. Costs no request.</summary>
    ///GENMHASH:C6158BB571EE5CEBD8A0DC2E5B0288C8:6D567CA69EA7881BC80CADCDFACB8E68
    public Resources.ResourceGroupCollection ResourceGroups => new(this);

    /// <summary>The <c>workspaces</c> collection. Costs no request.</summary>
    ///GENMHASH:931B38A7BE8BC8B63EAD80D445CB0538:6D567CA69EA7881BC80CADCDFACB8E68
    public Resources.WorkspaceListing Workspaces => new(this);

    /// <summary>A copy with other settings, which shares this one's connections.</summary>
    ///GENMHASH:DBF9659EC7D9F00954AEF10038A5E2B6:3047B220D65AAD512DD5386BB2DA4D3B
    public Client WithOptions(Func<ClientOptions, ClientOptions> change) =>
        new(new Session(s_service, change((ClientOptions)_session.Options), _session));

    /// <summary>Closes the connections, unless they are another's.</summary>
    ///GENMHASH:132C03C5EEE47866EB7EFE208117F5EA:0F3C7899BF9FB489FEA4F05D5E83C420
    public void Dispose() => _session.Dispose();
}
