using System.Reflection;

/// <summary>What the generator must know about the runtime.</summary>
static class Names
{
    /// <param name="facts">JSON: by base class, the names that the dialect keeps from its subclasses.</param>
    public static void TheDialectReservesWhatASubclassInherits(string facts)
    {
        const BindingFlags all = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.FlattenHierarchy;
        foreach (var (name, reserved) in System.Text.Json.Nodes.JsonNode.Parse(facts)!.AsObject())
        {
            var inherited = typeof(Shop.Client).Assembly.GetType($"Shop.{name}")!.GetMembers(all)
                .Where(each => each is not MethodBase { IsPrivate: true } && char.IsUpper(each.Name[0]) && !each.Name.Contains('.'))
                .Select(each => each.Name);
            Check.Items(inherited.Except(reserved!.AsArray().Select(each => $"{each}")));
        }
    }
}
