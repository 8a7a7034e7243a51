using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>Writes multipart bodies.</summary>
internal static class Multipart
{
    /// <summary>The payload for an object, whose fields are parts, or a list, whose items are.</summary>
    public static Payload Encode(string type, Body body, JsonNode? value)
    {
        var (name, boundary) = (Media.Essence(type), Guid.NewGuid().ToString("N"));
        var isRelated = name == "multipart/related";
        // The first part of a related body is its root, so the spec's order counts.
        int Place(Part part) => isRelated && Array.IndexOf(body.Parts, part) is >= 0 and var at ? at : int.MaxValue;
        var sections = (
            value is JsonArray items
                ? items.SelectMany((item, index) => Item(body, item, index, named: name == "multipart/form-data"))
                : Forms
                    .FieldsOf(body, value)
                    .OrderBy(field => Place(field.Part))
                    .SelectMany(field => Field(field.Part, field.Value))
        ).ToList();
        type = Regex.Replace(type, @";\s*boundary=[^;]*", "");
        if (isRelated && sections is [var root, ..] && !Regex.IsMatch(type, @";\s*type="))
        {
            type += $"; type=\"{Media.Essence(root.Type ?? "text/plain")}\"";
        }
        var pieces = sections.SelectMany(each =>
            new FileContent[] { new($"--{boundary}\r\n{Head(each)}\r\n"), each.Content, new("\r\n") }
        );
        return new Payload($"{type}; boundary={boundary}", [.. pieces, new($"--{boundary}--\r\n")]);
    }

    public static bool HoldsFile(JsonNode? value) => Json.Leaves(value).Any(leaf => Json.FileIn(leaf) is not null);

    /// <summary>The parts of one item of a list, by OpenAPI 3.2's prefixEncoding and itemEncoding.</summary>
    private static IEnumerable<Section> Item(Body body, JsonNode? item, int index, bool named)
    {
        Part? Listed(string name) => body.Parts.FirstOrDefault(each => each.Name == name);
        var part = Listed($"{index}") ?? Listed("*") ?? new Part("");
        if (named)
        {
            return item is JsonObject { Count: 1 } one && one.First() is (var name, { } content)
                ? Field(part with { Name = name }, content)
                : throw new UsageException("Each item of a form is an object with one field.");
        }
        var declared = Forms.DeclaredType(part);
        if (Json.FileIn(item) is { } file)
        {
            return [OfFile(part, file) with { Name = null, FileName = file.FileName }];
        }
        if (Json.String(item) is { } text && !Media.IsJson(declared ?? ""))
        {
            return [new(new(text), declared ?? "text/plain; charset=utf-8")];
        }
        return declared?.StartsWith("multipart/", StringComparison.Ordinal) == true
            ? throw new UsageException($"A part of type {declared} takes bytes or a file.")
            : [new(new(Json.Write(item)), declared ?? Media.Json)];
    }

    /// <summary>The parts that one field makes.</summary>
    private static IEnumerable<Section> Field(Part part, JsonNode value)
    {
        if (Json.FileIn(value) is { } file)
        {
            return [OfFile(part, file)];
        }
        if (Forms.ItemsOf(value).Any(item => Json.FileIn(item) is not null))
        {
            return Forms.ItemsOf(value).OfType<JsonNode>().SelectMany(item => Field(part, item));
        }
        if (part.Style == "deepObject" && HoldsFile(value))
        {
            return Styles
                .Bracketed(part.Name, value)
                .SelectMany(each => each.Value is null ? [] : Field(new Part(each.Name), each.Value));
        }
        return Forms.Styled(part) is { } param
            ? Styles.Named(param, value, text => text).Select(pair => new Section(new(pair.Text), null, pair.Name))
            : Forms.Documents(part, value).Select(each => new Section(new(each.Text), each.Type, part.Name));
    }

    // Servers take a part for a file only when it has a filename.
    private static Section OfFile(Part part, FileContent file) =>
        new(
            file,
            file.ContentType ?? Forms.DeclaredType(part) ?? Media.OfFile(file.FileName),
            part.Name,
            file.FileName ?? (part.Text ? null : part.Name)
        );

    private static string Head(Section section)
    {
        var fileName = section.FileName is null ? "" : $"; filename=\"{Quoted(section.FileName)}\"";
        var disposition =
            section.Name is not null ? $"Content-Disposition: form-data; name=\"{Quoted(section.Name)}\"{fileName}\r\n"
            : fileName != "" ? $"Content-Disposition: attachment{fileName}\r\n"
            : "";
        return section.Type is null
            ? disposition
            : $"{disposition}Content-Type: {Styles.CheckedHeader("Content-Type", section.Type)}\r\n";
    }

    private static string Quoted(string text) =>
        Regex.Replace(text, "[\"\\x00-\\x1f]", match => $"%{(int)match.Value[0]:X2}").Replace(@"\", @"\\");

    /// <summary>One part, ready to be written.</summary>
    private sealed record Section(FileContent Content, string? Type, string? Name = null, string? FileName = null);
}
