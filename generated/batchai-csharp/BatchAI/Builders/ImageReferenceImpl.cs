using BatchAI.Runtime;
using ImageReference = BatchAI.Models.ImageReference;

namespace BatchAI.Builders;

/// <summary><c>WithPublisher</c> comes next.</summary>
public partial interface IImageReferenceNeedsPublisher<TParent>
{
    /// <summary>Who publishes it.</summary>
    IImageReferenceNeedsOffer<TParent> WithPublisher(string value);
}

/// <summary><c>WithOffer</c> comes next.</summary>
public partial interface IImageReferenceNeedsOffer<TParent>
{
    /// <summary>Its product line.</summary>
    IImageReferenceNeedsSku<TParent> WithOffer(string value);
}

/// <summary><c>WithSku</c> comes next.</summary>
public partial interface IImageReferenceNeedsSku<TParent>
{
    /// <summary>Its edition.</summary>
    ImageReferenceImpl<TParent> WithSku(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class ImageReferenceImpl<TParent> :
    Builder<ImageReference, TParent>,
    IImageReferenceNeedsPublisher<TParent>,
    IImageReferenceNeedsOffer<TParent>,
    IImageReferenceNeedsSku<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:071E4BBF3DAB03F6B1567F8A11DFA0EB:561DCC79575FC3F7262F7195E8AB4D7B
    public ImageReferenceImpl(ImageReference inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [new("WithPublisher", ["publisher"]), new("WithOffer", ["offer"]), new("WithSku", ["sku"])];

    /// <summary>Who publishes it.</summary>
    ///GENMHASH:7DDBF3D849B067AECACDE9350C034ECC:2E0E815F322E6213532D1620CDA7E9B2
    public ImageReferenceImpl<TParent> WithPublisher(string value)
    {
        _draft.Set(["publisher"], value);
        return this;
    }

    /// <summary>Its product line.</summary>
    ///GENMHASH:F6C572D471D081E7BF204ADCCFA152E4:BFE7594419B75F68720C620429546120
    public ImageReferenceImpl<TParent> WithOffer(string value)
    {
        _draft.Set(["offer"], value);
        return this;
    }

    /// <summary>Its edition.</summary>
    ///GENMHASH:094DE63B79470F1F31538FE00DC8686D:E6C5853F00511717E4B9AA5F4CF6D8E2
    public ImageReferenceImpl<TParent> WithSku(string value)
    {
        _draft.Set(["sku"], value);
        return this;
    }

    /// <summary>Its release.</summary>
    ///GENMHASH:B9E9D8B8EBB0891081E0749F9639824F:FBD3D12D00DBF06C43B8DCC13AE24C79
    public ImageReferenceImpl<TParent> WithVersion(string value)
    {
        _draft.Set(["version"], value);
        return this;
    }

    /// <summary>The resource id of your own image, built on this one.</summary>
    ///GENMHASH:4AA95CA1682AE86ECA10F9BC1DFE07C6:594BDFD7475B99357CDCF053A723C889
    public ImageReferenceImpl<TParent> WithVirtualMachineImageId(string value)
    {
        _draft.Set(["virtualMachineImageId"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:D5F267DA32D4C1014C7B22D0372FB060:1319B1989955F5B9D9552BD1A8A75AF3
    IImageReferenceNeedsOffer<TParent> IImageReferenceNeedsPublisher<TParent>.WithPublisher(string value) =>
        WithPublisher(value);

    ///GENMHASH:736EE6062117DC78EDC1C9DAB9EFADDD:F8C954821458B021811522890339B723
    IImageReferenceNeedsSku<TParent> IImageReferenceNeedsOffer<TParent>.WithOffer(string value) => WithOffer(value);
}
