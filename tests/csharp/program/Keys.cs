using Shop;

/// <summary>How a resource that came from a list or a POST knows which one it is.</summary>
static class Keys
{
    public static async Task AKeyIsFoundInsideAnEnvelope()
    {
        var script = new Script("""{"data": [{"data": {"note_id": "7"}}]}""", "", """{"data": {"id": "8"}, "receipt": "t"}""", "");

        await (await Open(script).Notes.ListAsync().ToListAsync())[0].DeleteAsync();
        await (await Open(script).Tickets.CreateAsync(new())).DeleteAsync();

        Check.Items(script.Lines, "GET /v1/notes", "DELETE /v1/notes/7", "POST /v1/tickets", "DELETE /v1/tickets/8");
    }

    public static async Task EachPathGetsTheKeyThatItTakes()
    {
        var script = new Script("""[{"id": 7, "slug": "web"}]""", "", "", "");
        var project = (await Open(script).Projects.ListAsync().ToListAsync())[0];

        await project.Builds("b").DeleteAsync();
        await project.DeleteAsync();
        await Open(script).Projects(8).Builds("b").DeleteAsync();

        await Check.Throws<MissingKeyException>(() => project.ArchiveAsync());
        Check.Items(script.Lines.Skip(1), "DELETE /v1/projects/web/builds/b", "DELETE /v1/projects/7", "DELETE /v1/projects/8/builds/b");
    }

    public static async Task AfterAnEmptyAnswerANewResourceShowsWhatWasSent()
    {
        var client = Open(new(Script.Reply(201, "", ("Location", "/v1/notes/7")), Script.Reply(204)));

        var note = await client.Notes.Define().WithText("t").CreateAsync();
        var board = await client.Boards.Define("b").WithTitle("x").CreateAsync();

        Check.Equal("""Note(7) {"text":"t"} t x""", $"{note} {note.Text} {board.Title}");
    }

    public static async Task NoChildHidesAField()
    {
        var project = await Open(new("""{"id": 7, "status": "live", "builds": 3}""")).Projects.GetAsync(7);

        Check.Equal("live 3", $"{project.Status} {project.BuildsField}");
    }

    static Client Open(Script script) => new(new() { HttpClient = new(script) });
}
