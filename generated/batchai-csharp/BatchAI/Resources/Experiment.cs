using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A group of related jobs.</summary>
public sealed partial class Experiment : ExperimentRef
{
    ///GENMHASH:51D509A4D333A116D91F7CE0F459468E:A8095AEB5B3B98EC42A121C50B6242AA
    internal Experiment(WorkspaceRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The model, as the service last gave it.</summary>
    public Models.Experiment Inner => InnerAs<Models.Experiment>();

    /// <summary>Its full Azure resource id.</summary>
    ///GENMHASH:38016DDBE39B228085790085CB65814D:93207C706163E1A793E52FEE8F00865B
    public string? Id => Inner.Id;

    /// <summary>Its name.</summary>
    ///GENMHASH:7FB0DDCA01B582C2A5BFB5EE5D308267:09B77ABFE807A61BD007142DAA8EFD6D
    public string? Name => Inner.Name;

    /// <summary>Its Azure resource type.</summary>
    ///GENMHASH:579BEDA319FB058DCCB21A52A5C4C162:3005A3B585BE6628EAF7FB0E0804B489
    public string? Type => Inner.Type;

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
    ///GENMHASH:F9D32B4516BAF3D732DF4118A161B837:516CE2CE07CCE03E69583D8AE35AC7DA
    public async Task<Experiment> RefreshAsync(CancellationToken cancellationToken = default)
    {
        var fresh = await GetAsync(cancellationToken).ConfigureAwait(false);
        return ResourceUpdated<Experiment>(fresh.Inner);
    }
}
