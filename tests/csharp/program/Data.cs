using System.Text.Json;
using System.Text.Json.Nodes;
using Shop;
using Shop.Models;

/// <summary>Models, apart from any request.</summary>
static class Data
{
    public static void OnlyWhatIsSetIsSentAndNullDiffersFromAbsent()
    {
        var order = new Order { Customer = "a", Note = null };

        Check.Json("""{"customer": "a", "note": null}""", order.ToJson());
        Check.That(order.IsSet(nameof(Order.Note)) && !order.IsSet("total") && order.Unset("note"));
        Check.Json("""{"customer": "a"}""", order.ToJson());
    }

    public static void WhatWasOnlyReadGoesBackAsItCame()
    {
        var text = """{"id":1e2,"total":1.10,"placed":"2020-01-02T03:04:05.1234567890+00:00","wait":"PT36H","seal":"QQ","visits":["2020-01-02T03:04:05.000Z"],"size":5,"new":{"big":123456789012345678901234567890}}""";
        var order = ApiModel.FromJson<Order>(text);

        Check.Equal((100L, 1.1, 2020, 36.0, 65, 5), (order.Id, order.Total, order.Placed?.Year, order.Wait?.TotalHours, (int)order.Seal![0], order.Visits![0].Second));
        Check.That(order.Size?.Value is 5L && order.AdditionalProperties.Keys.Single() == "new");
        Check.Equal(text, order.ToJson());
        order.Visits.Add(new DateTimeOffset(2021, 1, 1, 0, 0, 0, TimeSpan.Zero));
        Check.Equal(text.Replace("000Z\"", "000Z\",\"2021-01-01T00:00:00Z\""), order.ToJson());
    }

    public static void TheItemsOfAListGoBackAsTheyCameWhereverTheyMove()
    {
        var order = ApiModel.FromJson<Order>("""{"visits": ["2020-01-01T00:00:00Z", "soon", "later", "2020-01-02T03:04:05.123456789Z"]}""");

        order.Visits!.RemoveAt(0);

        Check.Json("""{"visits": ["soon", "later", "2020-01-02T03:04:05.123456789Z"]}""", order.ToJson());
    }

    public static void ADriftedResponseIsKeptWhole()
    {
        var text = """{"id":"7","customer":5,"address":[1],"state":{"a":1},"placed":"3/4","visits":["soon",null],"payment":true,"labels":{"a":1}}""";
        var order = ApiModel.FromJson<Order>(text);

        Check.That(order is { Id: null, Customer: null, Address: null, State: null, Placed: null, Visits.Count: 2, Labels.Count: 1, Payment.Value: JsonValue });
        Check.Equal(text, order.ToJson());
    }

    public static void AChangeInsideAModelStays()
    {
        var order = ApiModel.FromJson<Order>("""{"address": {"city": "a", "zip": 1}, "labels": {}, "id": 1, "id": 2}""");

        order.Address.City = "b";
        order.Labels!["k"] = "v";
        order.AdditionalProperties["more"] = 3;

        Check.Json("""{"address": {"city": "b", "zip": 1}, "labels": {"k": "v"}, "id": 2, "more": 3}""", order.ToJson());
    }

    public static void EnumsAreOpen()
    {
        Check.Equal(State.Open, ApiModel.FromJson<Order>("""{"state": "OPEN"}""").State);
        Check.That(ApiModel.FromJson<Order>("""{"state": "lost"}""").State == "lost");
        Check.Json("""{"state": "lost"}""", new Order { State = "lost" }.ToJson());
    }

    public static void ADiscriminatorChoosesTheClass()
    {
        Check.That(ApiModel.FromJson<Pet>("""{"kind": "cat", "lives": 9}""") is Cat { Lives: 9 });
        Check.Equal(typeof(Pet), ApiModel.FromJson<Pet>("""{"kind": "eel"}""").GetType());
        Check.Json("""{"kind": "cat"}""", new Cat().ToJson());
    }

    public static void AUnionIsTheVariantThatFits()
    {
        var order = ApiModel.FromJson<Order>("""{"payment": {"iban": "X"}, "size": ["a"]}""");

        Check.That(order is { Payment.Value: Transfer { Iban: "X" }, Size.Value: List<string> and ["a"] });
        Check.That(order.Payment!.Is(out Transfer? _) && !order.Payment.Is(out Card? _));
        Check.Json("""{"payment": {"iban": "Y"}, "size": 3}""", new Order { Payment = new Transfer { Iban = "Y" }, Size = 3 }.ToJson());
    }

    public static void JsonSerializerWritesTheWireShape()
    {
        var text = """[{"state":"OPEN","pet":{"kind":"cat"},"other":1}]""";

        Check.Equal(text, JsonSerializer.Serialize(JsonSerializer.Deserialize<List<Order>>(text)));
    }

    public static void ToStringShowsNoSecret()
    {
        var order = new Order { Customer = "Ada", Pin = "hush", Payment = new Card { Number = "hush" } };
        order.AdditionalProperties["apiKey"] = "hush";
        var options = new ClientOptions { HeaderKey = "hush", BaseUrl = new("https://u:hush@shop.test") };
        var builder = new Client(options).Orders.Define().WithCustomer("Ada").WithAddress(new()).WithPin("hush");

        Check.Equal("""Order {"customer":"Ada","pin":"***","payment":{"number":"***"},"apiKey":"***"}""", $"{order}");
        Check.That(!$"{order.Payment} {options} {options.HeaderKey} {builder} {new BearerToken("hush", default)}".Contains("hush"));
    }

    public static async Task FormerNamesAreObsoleteButWork()
    {
        var script = new Script("{}", "{}");
        var client = new Client(new() { HttpClient = new(script) });
#pragma warning disable CS0618
        var order = new Order { Sum = 2, State = Status.Sent, Address = new Place { City = "a" } };
        await client.Inner.Orders.FetchAsync(1);
        await client.Orders.Define().WithBuyer("Ada").WithAddress(order.Address).WithSum(2).CreateAsync();
#pragma warning restore CS0618

        Check.Json("""{"total": 2, "state": "shipped", "address": {"city": "a"}}""", order.ToJson());
        Check.Json("""{"customer": "Ada", "address": {"city": "a"}, "total": 2}""", script.Requests[1].Body);
        var method = typeof(Shop.Operations.OrdersOperations).GetMethod("FetchAsync")!;
        Check.Equal("Use Inner.Orders.GetAsync instead.", method.GetCustomAttributes(false).OfType<ObsoleteAttribute>().Single().Message);
    }
}
