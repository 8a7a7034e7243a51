namespace Sdk.Runtime;

/// <summary>One request and its possible answers. The path is a template, perhaps with a fixed query.</summary>
internal sealed record Operation(string Method, string Path)
{
    public Param[] Params { get; init; } = [];

    public Body? Body { get; init; }

    public Answer[] Responses { get; init; } = [];

    public Answer[] Errors { get; init; } = [];

    /// <summary>
    /// Alternatives, each naming the credentials that are sent together. Null where the API does not say: the client
    /// then sends all that it has.
    /// </summary>
    public SchemeUse[][]? Security { get; init; } = [];

    /// <summary>Used in place of the service's, unless the client has a base URL.</summary>
    public Server? Server { get; init; }

    public Paging? Paging { get; init; }

    public Polling? Polling { get; init; }

    public Updating? Updating { get; init; }

    /// <summary>False if the user said that it is not long-running, whatever it answers.</summary>
    public bool Waits { get; init; } = true;

    /// <summary>The names of the path values that a call gives.</summary>
    public string[] PathNames() =>
        [
            .. Urls.Placeholders(Path)
                .Except(Params.Where(p => p is { In: "path", Option: not null }).Select(p => p.Name)),
        ];

    /// <summary>Whether the spec allows for this success, as it does if it lists none at all.</summary>
    public bool Lists(int status) => Responses is [] || ListedAs(status) is not null;

    /// <summary>What a success holds, by media type. An unlisted one is taken for the nearest with a body.</summary>
    public Answer[] Bodies(int status)
    {
        var bodies = Array.FindAll(Responses, each => each.Type is not null);
        var key =
            ListedAs(status)
            ?? bodies
                .Select(each => each.Status)
                .Where(each => int.TryParse(each, out var other) && other < 300)
                .MinBy(each => Math.Abs(int.Parse(each) - status));
        return Array.FindAll(bodies, each => each.Status == key);
    }

    public Type? BodyType(int status) => Bodies(status).FirstOrDefault()?.Type;

    public bool IsSuccess(int status) =>
        Responses.Any(each => each.Status == $"{status}")
        || (
            Errors.All(each => each.Status != $"{status}")
            && (status / 100 == 2 || Responses.Any(each => each.Status == $"{status / 100}XX"))
        );

    private string? ListedAs(int status) =>
        new[] { $"{status}", $"{status / 100}XX", "default" }.FirstOrDefault(key =>
            Responses.Any(each => each.Status == key)
        );
}

/// <summary>A client option that holds a credential, and the scopes that replace its scheme's.</summary>
internal sealed record SchemeUse(string Option, string[]? Scopes)
{
    public static implicit operator SchemeUse(string option) => new(option, null);
}

/// <summary>A parameter that comes from the client, or is not written in OpenAPI's default way.</summary>
internal sealed record Param(string In, string Name)
{
    public string? Style { get; init; }

    public bool? Explode { get; init; }

    /// <summary>What percent-encoding spares: "all" spares nothing; else "slashes", "reserved" or "none".</summary>
    public string Escape { get; init; } = "all";

    public string? Format { get; init; }

    /// <summary>Set when the value is written as a document and not in a style.</summary>
    public string? MediaType { get; init; }

    /// <summary>The client option that gives the value.</summary>
    public string? Option { get; init; }

    public object? Default { get; init; }

    /// <summary>Whether a call fails when the client option has no value, or a list no items.</summary>
    public bool Required { get; init; }

    public bool Secret { get; init; }

    /// <summary>Joins each list inside a list, which would otherwise be written as JSON.</summary>
    public string? ItemStyle { get; init; }
}

/// <summary>A request body. Its media type decides how it is written.</summary>
internal sealed record Body(string MediaType = Media.Json)
{
    /// <summary>By property. For a list, by position, with "*" for all other items.</summary>
    public Part[] Parts { get; init; } = [];

    public string? Format { get; init; }

    /// <summary>Whether text is sent as it is, even under a JSON media type.</summary>
    public bool Raw { get; init; }

    /// <summary>Whether it is required and may be null, so that null does not mean no body.</summary>
    public bool SendsNull { get; init; }

    /// <summary>
    /// The media type for each kind of value that does not fit the first one: "object", "list", "text", "bytes", or
    /// "files" for an object that holds a file.
    /// </summary>
    public (string Kind, string MediaType)[] Others { get; init; } = [];
}

/// <summary>How one property of a form or multipart body is written.</summary>
internal sealed record Part(string Name, string? ContentType = null, string? Style = null, bool? Explode = null)
{
    /// <summary>It is a document in a string, such as JSON: sent as it is, and not as a file.</summary>
    public bool Text { get; init; }

    /// <summary>An empty list in it is sent as the empty string.</summary>
    public bool Clears { get; init; }
}

/// <summary>What a status ("200", "2XX" or "default") holds in one media type. With no type it has no body.</summary>
internal sealed record Answer(string Status, Type? Type = null, string MediaType = Media.Json, string? Format = null);

/// <summary>How a list continues: "single", "link", "cursor", "last_item", "offset" or "page".</summary>
internal sealed record Paging(string Style)
{
    /// <summary>The wire names that lead to the array; none if it is the body.</summary>
    public string[] Items { get; init; } = [];

    /// <summary>The same for the next link or cursor; for "last_item", inside that item.</summary>
    public string[] Next { get; init; } = [];

    /// <summary>Where the cursor, offset or page goes: "query", "header" or "body", and a name.</summary>
    public string[] Send { get; init; } = [];

    /// <summary>Of a cursor in several parts: where each goes and comes from, written like <see cref="Send"/>.</summary>
    public (string[] Send, string[] Source)[] Parts { get; init; } = [];

    /// <summary>A flag that is false on the last page.</summary>
    public string[] More { get; init; } = [];

    /// <summary>The first offset or page number, unless the call gave one.</summary>
    public long First { get; init; }

    /// <summary>Fetches later pages, with the link as a path value.</summary>
    public Operation? Operation { get; init; }

    /// <summary>The first call's query parameters that <see cref="Operation"/> takes too.</summary>
    public string[] Keeps { get; init; } = [];

    /// <summary>The response header that holds the next link or cursor, in place of <see cref="Next"/>.</summary>
    public string? Header { get; init; }

    /// <summary>The number of items in the whole list, where its name is not a usual one.</summary>
    public string[] Total { get; init; } = [];

    /// <summary>The same for the number of pages.</summary>
    public string[] Pages { get; init; } = [];

    /// <summary>Where the page size goes, written like <see cref="Send"/>.</summary>
    public string[] Size { get; init; } = [];

    /// <summary>The flag, written like <see cref="Send"/>, that makes the answer a stream of lines.</summary>
    public string[] Stream { get; init; } = [];

    /// <summary>Whether a next link to the same path is sent the same method and body, not a GET.</summary>
    public bool Resend { get; init; }

    /// <summary>Fields that a page has beside its items, and that are not about paging.</summary>
    public string[] Beside { get; init; } = [];

    public bool IsNumbered => Style is "offset" or "page";

    public bool DeclaresNext => Next.Length > 0 || Header is not null;
}

/// <summary>How a long-running operation ends.</summary>
internal sealed record Polling(string? FinalStateVia = null)
{
    /// <summary>The user said that it is long-running, so a status in its body is the job's.</summary>
    public bool Configured { get; init; }

    public PolledJob? Job { get; init; }
}

/// <summary>A job that reports its own status, as fluentgen.yaml describes it.</summary>
/// <param name="Field">The wire names that lead to the status.</param>
/// <param name="Done">The statuses of success, in lower case.</param>
internal sealed record PolledJob(string[] Field, string[] Done)
{
    public string[] Failed { get; init; } = [];

    /// <summary>Reads the job. Its first path values are those of the call that started it.</summary>
    public Operation? Operation { get; init; }

    /// <summary>The field of the first response that gives the last path value.</summary>
    public string[] Key { get; init; } = [];

    /// <summary>The first call's query parameters that <see cref="Operation"/> takes too.</summary>
    public string[] Keeps { get; init; } = [];
}

/// <summary>A URL template. If it is relative or empty, the client needs a base URL.</summary>
internal sealed record Server(string Url, params Variable[] Variables)
{
    /// <summary>It has no TLS though the API has a server that does, so it gets no credentials.</summary>
    public bool IsInsecure { get; init; }

    /// <summary>What replaces it in each environment. Empty if it serves them all.</summary>
    public NamedServer[] Environments { get; init; } = [];
}

/// <summary>The server of one environment.</summary>
internal sealed record NamedServer(string Name, Server Server);

/// <summary>A variable of a server URL, and the client option that gives its value.</summary>
internal sealed record Variable(string Name, string Option, string? Default = null);

/// <summary>A way to authenticate: "api_key", "basic", "bearer" or "http".</summary>
internal sealed record Scheme(string Option, string Kind)
{
    public string In { get; init; } = "header";

    /// <summary>An API key's name on the wire, or the name of an "http" scheme.</summary>
    public string Name { get; init; } = "";

    /// <summary>Where a client's id and secret are exchanged for a bearer token.</summary>
    public string? TokenUrl { get; init; }

    public string[] Scopes { get; init; } = [];

    /// <summary>The environment variable that holds it, or one for each half of a pair.</summary>
    public string[] Variables { get; init; } = [];

    /// <summary>The header that it is sent in, in lower case, if it is sent in one.</summary>
    public string? Header =>
        Kind != "api_key" ? "authorization"
        : In == "header" ? Name.ToLowerInvariant()
        : null;
}

/// <summary>What all operations of an API share.</summary>
internal sealed record Service(string UserAgent, Server Server)
{
    public Scheme[] Schemes { get; init; } = [];

    public bool IsAzure { get; init; }

    /// <summary>The environment variable that stands in for BaseUrl.</summary>
    public string? BaseUrlVariable { get; init; }

    /// <summary>The client option that picks an environment, if there are any.</summary>
    public string? EnvironmentOption { get; init; }

    public bool IsAzureManagement { get; init; }

    /// <summary>Whether a header, named in lower case, says who is calling.</summary>
    public bool IsIdentityHeader(string name) =>
        name is "authorization" or "cookie" || Schemes.Any(each => each.Header == name);
}

/// <summary>The values of one call. Those that are null are not sent.</summary>
internal sealed record Arguments
{
    /// <summary>In the template's order, one for each name that the client does not give.</summary>
    public object?[] Path { get; init; } = [];

    public (string Name, object? Value)[] Query { get; init; } = [];

    public (string Name, object? Value)[] Headers { get; init; } = [];

    public (string Name, object? Value)[] Cookies { get; init; } = [];

    public object? QueryString { get; init; }

    public object? Body { get; init; }

    public string? ContentType { get; init; }
}
