using BatchAI.Runtime;

namespace BatchAI;

/// <summary>Opens an item of a collection by its key.</summary>
public static partial class NavigationExtensions
{
    /// <summary>A reference to one item of <c>locations</c>. Costs no request.</summary>
    ///GENMHASH:F3DB0FEFEECAD849640E1DC972FB0539:382A0ECD8212C7FFBDB5B57CAC6A21E8
    public static Resources.LocationRef Locations(this Client parent, string location) => parent.Locations[location];

    /// <summary>A reference to one item of <c>resourceGroups</c>. Costs no request.</summary>
    ///GENMHASH:E64BB6804AE27F0E284C66719B350624:50B82306D0D20C6F0688DFD7A46B711A
    public static Resources.ResourceGroupRef ResourceGroups(this Client parent, string resourceGroupName) =>
        parent.ResourceGroups[resourceGroupName];

    /// <summary>A reference to one item of <c>workspaces</c>. Costs no request.</summary>
    ///GENMHASH:35CCB88164D7586B114410D5E60AF808:8C2ED54876E5A422F34DEEA419080E57
    public static Resources.WorkspaceRef Workspaces(this Resources.ResourceGroupRef parent, string workspaceName) =>
        parent.Workspaces[workspaceName];

    /// <summary>A reference to one item of <c>clusters</c>. Costs no request.</summary>
    ///GENMHASH:D9D7782DDDEDF864591C62A4A2A11DFC:FDA2BF9AD0B80F16135BF740DCDA88C5
    public static Resources.ClusterRef Clusters(this Resources.WorkspaceRef parent, string clusterName) =>
        parent.Clusters[clusterName];

    /// <summary>A reference to one item of <c>experiments</c>. Costs no request.</summary>
    ///GENMHASH:8D784C64856E9C9AB4C0FAF71F583FDF:92DD6ED626D34CC952A157093481C653
    public static Resources.ExperimentRef Experiments(this Resources.WorkspaceRef parent, string experimentName) =>
        parent.Experiments[experimentName];

    /// <summary>A reference to one item of <c>fileServers</c>. Costs no request.</summary>
    ///GENMHASH:BC687BE73D6E0B763E4B56A59319477E:BF030C35B7680F5095E771E6404C09F3
    public static Resources.FileServerRef FileServers(this Resources.WorkspaceRef parent, string fileServerName) =>
        parent.FileServers[fileServerName];

    /// <summary>A reference to one item of <c>jobs</c>. Costs no request.</summary>
    ///GENMHASH:63A8E184B7DF2BF25EBE31860771DE9D:CF5E5D7A55545AC4356ADAE286BFB47E
    public static Resources.JobRef Jobs(this Resources.ExperimentRef parent, string jobName) => parent.Jobs[jobName];
}
