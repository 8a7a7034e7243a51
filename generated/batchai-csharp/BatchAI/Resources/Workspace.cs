using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A home for clusters, file servers and experiments.</summary>
public sealed partial class Workspace : WorkspaceRef
{
    ///GENMHASH:6B66FEFE01595A27C727F44D875823D6:A8095AEB5B3B98EC42A121C50B6242AA
    internal Workspace(ResourceGroupRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The model, as the service last gave it.</summary>
    public Models.Workspace Inner => InnerAs<Models.Workspace>();

    /// <summary>Its full Azure resource id.</summary>
    ///GENMHASH:38016DDBE39B228085790085CB65814D:93207C706163E1A793E52FEE8F00865B
    public string? Id => Inner.Id;

    /// <summary>Its name.</summary>
    ///GENMHASH:7FB0DDCA01B582C2A5BFB5EE5D308267:09B77ABFE807A61BD007142DAA8EFD6D
    public string? Name => Inner.Name;

    /// <summary>Its Azure resource type.</summary>
    ///GENMHASH:579BEDA319FB058DCCB21A52A5C4C162:3005A3B585BE6628EAF7FB0E0804B489
    public string? Type => Inner.Type;

    /// <summary>The region that hosts it.</summary>
    ///GENMHASH:7126CFA74B45CE53930D78581669618E:719CD623B336F56352A2B3231A803130
    public string? Location => Inner.Location;

    /// <summary>Labels of your own choosing.</summary>
    ///GENMHASH:CE98C3FE59ADCE8B3C0E279C12964CF0:AD3A7FAEA45C4C0D788665FE4D65729E
    public IDictionary<string, string>? Tags => Inner.Tags;

    /// <summary>When it was created.</summary>
    ///GENMHASH:49C0A354E58226428DBF69ADEBFF3172:0A04E24741E8864A907872FA1B3256A4
    public DateTimeOffset? CreationTime => Inner.Properties?.CreationTime;

    /// <summary>How far Azure has come in setting it up.</summary>
    ///GENMHASH:D4E6E72218D27AA53C1C372A338DD332:DDAC106E8B803EE1A0D1181F45639D82
    public Models.ProvisioningState? ProvisioningState => Inner.Properties?.ProvisioningState;

    /// <summary>When the provisioning state last changed.</summary>
    ///GENMHASH:4ACBFDF9B9F4FF97D53F080258D6B293:E39A09FC4953125C8AA947A05CF32870
    public DateTimeOffset? ProvisioningStateTransitionTime => Inner.Properties?.ProvisioningStateTransitionTime;

    /// <summary>Reads the resource again, and returns it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:30F6B73C2F3D38C60EAB1B07698EE4FC:9949257A5581B0CBA2B33DF45AD5DAEE
    public async Task<Workspace> RefreshAsync(CancellationToken cancellationToken = default)
    {
        var fresh = await GetAsync(cancellationToken).ConfigureAwait(false);
        return ResourceUpdated<Workspace>(fresh.Inner);
    }
}
