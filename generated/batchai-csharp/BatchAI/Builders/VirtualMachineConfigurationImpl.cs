using BatchAI.Runtime;
using VirtualMachineConfiguration = BatchAI.Models.VirtualMachineConfiguration;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class VirtualMachineConfigurationImpl : Builder<VirtualMachineConfiguration, ClusterImpl>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:A7DDCE7D2FA48290C798ED26C5787271:561DCC79575FC3F7262F7195E8AB4D7B
    public VirtualMachineConfigurationImpl(VirtualMachineConfiguration inner, ClusterImpl parent)
        : base(inner, parent)
    {
    }

    /// <summary>An operating system image.</summary>
    ///GENMHASH:FFF49620C8FFF7F0E732F47B6FB1662A:52CD3FDC2647825E0F38AB7DC3A94C48
    public VirtualMachineConfigurationImpl WithImageReference(Models.ImageReference value)
    {
        _draft.Set(["imageReference"], value);
        return this;
    }

    /// <summary>An operating system image. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:87F5DF7B3E1C1FA3598A1AD84956A30C:554150445174AB7B831ED546B589D6EB
    public IImageReferenceNeedsPublisher<VirtualMachineConfigurationImpl> DefineImageReference()
    {
        var child = new ImageReferenceImpl<VirtualMachineConfigurationImpl>(new(), this);
        _draft.Define(["imageReference"], child._draft);
        return child;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:903D3D23F897B4F905BFC2A2FE5AF51C:18D9E582038DC4EC556454F848D1F26B
    public ClusterImpl Attach()
    {
        _draft.Attach();
        return Parent;
    }
}
