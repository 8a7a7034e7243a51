using System.Reflection;
using System.Text.Json.Nodes;

// Calls every method of the SDK in args[0]. Prints each that fails, and last how many sent a request.
var sdk = Assembly.LoadFrom(args[0]);
var package = sdk.GetName().Name;
var mock = new Mock();
var visited = new HashSet<Type>();
var sent = 0;

var options = Activator.CreateInstance(sdk.GetType($"{package}.ClientOptions")!)!;
foreach (var property in Own(options.GetType()).OfType<PropertyInfo>().Where(each => !each.Name.Contains("Environment")))
{
    property.SetValue(options, MadeUp(property.PropertyType));
}
void Set(string name, object value) => options.GetType().GetProperty(name)!.SetValue(options, value);
Set("BaseUrl", new Uri("https://api.example.test"));
Set("HttpClient", new HttpClient(mock));
Set("MaxRetries", 0);
await Visit(Activator.CreateInstance(sdk.GetType($"{package}.Client")!, options));
Console.WriteLine(sent);

IEnumerable<MemberInfo> Own(Type type) => type.GetMembers(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly);

bool IsIn(Type type, string layer) => type.Namespace == $"{package}.{layer}";

object? Invoke(object target, MethodInfo method) => method.Invoke(
    target, BindingFlags.DoNotWrapExceptions, null, [.. method.GetParameters().Select(each => MadeUp(each.ParameterType))], null);

// Navigation, resources' fields and methods. Each class is visited once.
async Task Visit(object? node)
{
    if (node is null || !(IsIn(node.GetType(), "Resources") || IsIn(node.GetType(), "Operations") || visited.Count == 0)
        || !visited.Add(node.GetType()))
    {
        return;
    }
    foreach (var method in Own(node.GetType()).OfType<MethodInfo>().Where(each => each.Name is not ("Dispose" or "WithOptions" or "RequestAsync")))
    {
        if (IsIn(method.ReturnType, "Builders"))
        {
            var builder = Invoke(node, method)!;
            await Send(Filled(builder, 0), builder.GetType().GetMethod(method.Name == "Define" ? "CreateAsync" : "ApplyAsync")!);
        }
        else if (method.IsSpecialName)
        {
            await Visit(Invoke(node, method));
        }
        // The key that the mock gives a resource need not be one, so only references are called.
        else if (method.Name != "RefreshAsync")
        {
            await Send(node, method);
        }
    }
}

object Filled(object builder, int depth)
{
    foreach (var setter in Own(builder.GetType()).OfType<MethodInfo>().Where(each => IsIn(each.ReturnType, "Builders")))
    {
        if (setter.Name.StartsWith("With") && setter.GetParameters()[0].Name != "resource")
        {
            Invoke(builder, setter);
        }
        else if (setter.Name.StartsWith("Define") && depth < 1)
        {
            var child = Filled(Invoke(builder, setter)!, depth + 1);
            Invoke(child, child.GetType().GetMethod("Attach")!);
        }
    }
    return builder;
}

async Task Send(object target, MethodInfo method)
{
    var before = mock.Requests;
    object? result = null;
    try
    {
        result = Invoke(target, method);
        if (result is Task task)
        {
            await task;
            result = method.ReturnType.GetProperty("Result")?.GetValue(task);
        }
        else
        {
            result = await Items.First((dynamic)result!);
        }
    }
    catch (Exception error) when (error.GetType().Name == "SdkException")
    {
        // An update rightly writes nothing when the mock's answer to its read lacks the resource.
        return;
    }
    catch (Exception error) when (error.GetType().Name != "UnexpectedResponseException")
    {
        Console.WriteLine($"{target.GetType().Name}.{method.Name}: {error.GetType().Name}: {error.Message.ReplaceLineEndings(" ")}");
        return;
    }
    catch
    {
        // The mock's one answer does not fit every operation.
    }
    sent += mock.Requests > before ? 1 : 0;
    if (result is not null && result.GetType().GetProperty("Inner") is not null)
    {
        await Visit(result);
    }
}

object? MadeUp(Type type, int depth = 0)
{
    type = Nullable.GetUnderlyingType(type) ?? type;
    object[] plain = ["1", 1L, 1.5, true, DateOnly.MaxValue, DateTimeOffset.UnixEpoch, TimeSpan.FromHours(1), new byte[] { 65 }, CancellationToken.None];
    if (plain.FirstOrDefault(type.IsInstanceOfType) is { } value)
    {
        return value;
    }
    if (type == typeof(JsonNode))
    {
        return new JsonObject { ["a"] = "1" };
    }
    if (type.Assembly != sdk)
    {
        var kinds = type.GenericTypeArguments;
        var made = Activator.CreateInstance((kinds.Length == 1 ? typeof(List<>) : typeof(Dictionary<,>)).MakeGenericType(kinds))!;
        if (depth < 4)
        {
            made.GetType().GetMethod("Add")!.Invoke(made, [.. kinds.Select(each => MadeUp(each, depth + 1))]);
        }
        return made;
    }
    if (type.GetMethods().FirstOrDefault(each => each.Name == "op_Implicit") is { } conversion)
    {
        return conversion.Invoke(null, [type.Name == "Credential" ? "a:b" : MadeUp(conversion.GetParameters()[0].ParameterType, depth + 1)]);
    }
    var model = type.Name == "OneOf" ? Activator.CreateInstance(type, MadeUp(typeof(JsonNode))) : Activator.CreateInstance(type);
    foreach (var property in type.GetProperties().Where(each => each.CanWrite && depth < 2))
    {
        property.SetValue(model, MadeUp(property.PropertyType, depth + 1));
    }
    return model;
}

static class Items
{
    public static async Task<object?> First<T>(IAsyncEnumerable<T> items)
    {
        await foreach (var item in items)
        {
            return item;
        }
        return null;
    }
}

class Mock : HttpMessageHandler
{
    public int Requests { get; private set; }

    protected override async Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancellationToken)
    {
        await (request.Content?.CopyToAsync(Stream.Null, cancellationToken) ?? Task.CompletedTask);
        Requests++;
        var answer = new StringContent("""{"id": "1", "name": "1", "value": [{}]}""", null, "application/json");
        return new() { Content = answer };
    }
}
