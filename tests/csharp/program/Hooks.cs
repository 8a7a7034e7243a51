using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;
using Shop;
using Shop.Models;

/// <summary>Webhooks. The argument has requests that the schemes' own libraries have signed.</summary>
static class Hooks
{
    record Signed(string Secret, string Body, Dictionary<string, string> Headers);

    public static void EachEventHasItsClassAndAnUnknownOneIsKept(string requests)
    {
        object? Unwrap(string name) => Webhooks.Unwrap(Read(requests, name).Body, Read(requests, name).Headers, Read(requests, name).Secret).Value;

        Check.Equal("Zoë", ((OrderPaid)Unwrap("paid")!).Data?.Customer);
        Check.That(Unwrap("shelves") is IList<Shelf> and [{ Height: 2 }]);
        Check.Json(Read(requests, "unknown").Body, ((JsonNode)Unwrap("unknown")!).ToJsonString());
    }

    public static void SecretsRotateAndComeFromTheEnvironment(string requests)
    {
        var (secret, body, headers) = Read(requests, "paid");
        var lists = headers.ToDictionary(p => p.Key.ToUpperInvariant(), p => new[] { p.Value });

        Check.That(Webhooks.Unwrap(Encoding.UTF8.GetBytes(body), lists, ["whsec_b2xk", secret]).Is<OrderPaid>(out _));
        Environment.SetEnvironmentVariable("SHOP_WEBHOOK_SECRET", secret);
        Check.That(Webhooks.Unwrap(body, headers).Is<OrderPaid>(out _));
        Environment.SetEnvironmentVariable("SHOP_WEBHOOK_SECRET", null);
    }

    public static async Task ARefusalNamesItsCause(string requests)
    {
        var ((secret, body, headers), old) = (Read(requests, "paid"), Read(requests, "old"));
        (string, Func<OneOf>)[] refusals =
        [
            ("does not match", () => Webhooks.Unwrap(body + " ", headers, secret)),
            ("does not match", () => Webhooks.Unwrap(body, headers, "whsec_b2xk")),
            ("base64", () => Webhooks.Unwrap(body, headers, "whsec_")),
            ("SHOP_WEBHOOK_SECRET", () => Webhooks.Unwrap(body, headers, "")),
            ("no webhook-signature header", () => Webhooks.Unwrap(body, headers.Take(1), secret)),
            ("seconds old", () => Webhooks.Unwrap(old.Body, old.Headers, secret)),
        ];
        foreach (var (cause, unwrap) in refusals)
        {
            Check.That((await Check.Throws<WebhookException>(() => Task.FromResult(unwrap()))).Message.Contains(cause));
        }
    }

    // An SDK has one scheme, so the others are reached inside its runtime.
    public static async Task StripesAndGitHubsSchemes(string requests)
    {
        var type = typeof(Client).Assembly.GetType("Shop.Runtime.WebhookSigning")!;
        foreach (var (scheme, prefix) in new[] { ("stripe", ""), ("hmac", "sha256=") })
        {
            var (secret, body, headers) = Read(requests, scheme);
            var signing = Activator.CreateInstance(type, scheme, "signature");
            type.GetProperty("Prefix")!.SetValue(signing, prefix);
            var check = type.GetMethod("Check")!.CreateDelegate<Action<byte[], Func<string, string?>, string[], TimeSpan>>(signing);

            check(Encoding.UTF8.GetBytes(body), headers.GetValueOrDefault, [secret], TimeSpan.FromMinutes(5));
            await Check.Throws<WebhookException>(() => Task.Run(() => check([], headers.GetValueOrDefault, [secret], TimeSpan.MaxValue)));
        }
    }

    static Signed Read(string requests, string name) => JsonNode.Parse(requests)![name].Deserialize<Signed>()!;
}
