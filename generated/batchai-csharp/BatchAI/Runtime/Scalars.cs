using System.Globalization;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Xml;

namespace BatchAI.Runtime;

/// <summary>Numbers, times and bytes, in the formats that APIs write them in.</summary>
internal static class Scalars
{
    private static readonly CultureInfo s_plain = CultureInfo.InvariantCulture;

    /// <summary>Null if the value is not one of these.</summary>
    public static JsonNode? Encode(object value, string? format) =>
        value switch
        {
            string text => text,
            bool flag => flag,
            long number => number,
            int number => (long)number,
            double number => double.IsFinite(number)
                ? number
                : throw new UsageException("A number that is not finite cannot be sent."),
            DateOnly date => date.ToString("O", s_plain),
            DateTimeOffset time => Time(time, format),
            TimeSpan duration => XmlConvert.ToString(duration),
            byte[] bytes when format == "base64url" => Convert
                .ToBase64String(bytes)
                .TrimEnd('=')
                .Replace('+', '-')
                .Replace('/', '_'),
            byte[] bytes => Convert.ToBase64String(bytes),
            _ => null,
        };

    /// <summary>Null if the data is not of this type.</summary>
    public static object? Decode(JsonValue data, Type type, string? format)
    {
        if (Json.String(data) is { } text)
        {
            return FromString(text, type);
        }
        var kind = data.GetValueKind();
        if (kind != JsonValueKind.Number)
        {
            return type == typeof(bool) && kind is (JsonValueKind.True or JsonValueKind.False)
                ? kind == JsonValueKind.True
                : null;
        }
        var digits = data.ToJsonString();
        var number = double.Parse(digits, s_plain);
        if (type == typeof(long))
        {
            return long.TryParse(digits, NumberStyles.Float, s_plain, out var whole) ? whole : null;
        }
        if (type == typeof(DateTimeOffset) && format == "unixtime" && number is > -6e10 and < 2.5e11)
        {
            return DateTimeOffset.UnixEpoch.AddSeconds(number);
        }
        return type == typeof(double) && double.IsFinite(number) ? number : null;
    }

    public static byte[]? Base64(string text)
    {
        var usual = text.TrimEnd('=').Replace('-', '+').Replace('_', '/');
        usual = usual.PadRight((usual.Length + 3) / 4 * 4, '=');
        var bytes = new byte[usual.Length];
        return Convert.TryFromBase64String(usual, bytes, out var length) ? bytes[..length] : null;
    }

    private static JsonNode Time(DateTimeOffset time, string? format) =>
        format switch
        {
            "unixtime" => time.ToUnixTimeSeconds(),
            "date-time-rfc1123" => time.ToString("R", s_plain),
            _ => time.ToString("yyyy-MM-dd'T'HH:mm:ss.FFFFFFFzzz", s_plain).Replace("+00:00", "Z"),
        };

    private static object? FromString(string text, Type type)
    {
        if (type == typeof(string))
        {
            return text;
        }
        if (type == typeof(DateOnly))
        {
            return DateOnly.TryParseExact(text, "O", s_plain, DateTimeStyles.None, out var date) ? date : null;
        }
        if (type == typeof(DateTimeOffset))
        {
            // The parser would also take "3/4" or "noon", and make up the rest.
            return
                Regex.IsMatch(text, @"^(\d{4}-\d\d-\d\d|\w{3}, )")
                && DateTimeOffset.TryParse(text, s_plain, DateTimeStyles.AssumeUniversal, out var time)
                ? time
                : null;
        }
        if (type == typeof(FileContent))
        {
            return new FileContent(text);
        }
        return type == typeof(TimeSpan) ? Duration(text)
            : type == typeof(byte[]) ? Base64(text)
            : null;
    }

    private static TimeSpan? Duration(string text)
    {
        try
        {
            return text.EndsWith('W') ? XmlConvert.ToTimeSpan(text[..^1] + "D") * 7 : XmlConvert.ToTimeSpan(text);
        }
        catch (Exception error) when (error is FormatException or OverflowException)
        {
            return null;
        }
    }
}
