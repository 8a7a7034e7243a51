using System.Globalization;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>How the HMAC-SHA256 of a webhook request is sent.</summary>
/// <param name="Scheme">"standard" and "stripe" sign the time too; "hmac" signs the body alone.</param>
/// <param name="Header">The header that holds the signatures.</param>
internal sealed record WebhookSigning(string Scheme, string Header)
{
    public string Prefix { get; init; } = "";

    public bool IsBase64 { get; init; }

    /// <summary>Throws unless one of the signatures is by one of the secrets, and was made not long ago.</summary>
    public void Check(byte[] body, Func<string, string?> headers, string[] secrets, TimeSpan tolerance)
    {
        var keys = secrets.Select(Key).ToList();
        var (signatures, beforeBody, timestamp) = Claim(headers);
        byte[] signed = [.. Encoding.UTF8.GetBytes(beforeBody), .. body];
        var given = signatures.Select(text => Encoding.UTF8.GetBytes(IsBase64 ? text : text.ToUpperInvariant()));
        var expected = keys.Select(key => HMACSHA256.HashData(key, signed))
            .Select(hash => Encoding.UTF8.GetBytes(IsBase64 ? Convert.ToBase64String(hash) : Convert.ToHexString(hash)));
        if (!expected.Any(one => given.Any(other => CryptographicOperations.FixedTimeEquals(one, other))))
        {
            throw new WebhookException(
                "The signature does not match. Check the secret, and pass the body exactly as it came."
            );
        }
        if (timestamp is not null)
        {
            CheckTime(timestamp, tolerance);
        }
    }

    /// <summary>The signatures, the text that is signed together with the body, and the time.</summary>
    private (IEnumerable<string>, string, string?) Claim(Func<string, string?> headers)
    {
        string Needed(string name) =>
            headers(name) is { Length: > 0 } value
                ? value
                : throw new WebhookException($"The request has no {name} header.");

        var text = Needed(Header);
        IEnumerable<string> After(string prefix) =>
            text.Split(',', StringSplitOptions.TrimEntries)
                .Where(part => part.StartsWith(prefix, StringComparison.Ordinal))
                .Select(part => part[prefix.Length..]);

        if (Scheme == "standard")
        {
            var family = Regex.Replace(Header, "signature$", "");
            var (id, timestamp) = (Needed($"{family}id"), Needed($"{family}timestamp"));
            var signatures = Regex.Matches(text, @"(?<![^\s,])v1,([^\s,]+)").Select(each => each.Groups[1].Value);
            return (signatures, $"{id}.{timestamp}.", timestamp);
        }
        var time = After("t=").FirstOrDefault("");
        return Scheme == "stripe" ? (After("v1="), $"{time}.", time) : (After(Prefix), "", null);
    }

    private byte[] Key(string secret)
    {
        if (Scheme != "standard")
        {
            return Encoding.UTF8.GetBytes(secret);
        }
        var text = Regex.Replace(secret.Trim(), "^whsec_", "").TrimEnd('=');
        return Regex.IsMatch(text, @"^[A-Za-z0-9+/]+\z") && text.Length % 4 != 1
            ? Convert.FromBase64String(text.PadRight((text.Length + 3) / 4 * 4, '='))
            : throw new WebhookException("The secret must be base64, after an optional whsec_.");
    }

    private static void CheckTime(string timestamp, TimeSpan tolerance)
    {
        if (!long.TryParse(timestamp, NumberStyles.None, CultureInfo.InvariantCulture, out var seconds))
        {
            throw new WebhookException("The request's timestamp is not a number of seconds.");
        }
        var age = DateTimeOffset.UtcNow.ToUnixTimeSeconds() - seconds;
        if (Math.Abs(age) > tolerance.TotalSeconds)
        {
            throw new WebhookException(
                $"The request's timestamp is {Math.Abs(age)} seconds {(age > 0 ? "old" : "ahead")}, "
                    + $"and the tolerance is {tolerance.TotalSeconds}."
            );
        }
    }
}
