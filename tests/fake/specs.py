"""An API that has one of each habit."""


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def thing(*required, **properties):
    return {"type": "object", "required": list(required), "properties": properties}


def many(items):
    return {"type": "array", "items": items}


def parameter(name, schema, place="query", required=False):
    return {"name": name, "in": place, "required": required, "schema": schema}


def operation(name, gives=None, takes=None, parameters=(), media=None, **content):
    answer = {"description": ""}
    if gives:
        media_type = content.pop("gives_media", "application/json")
        answer["content"] = {media_type: {"schema": gives, **content}}
    error = {"application/json": {"schema": ref("Failure")}}
    made = {
        "operationId": name,
        "parameters": list(parameters),
        "responses": {
            "200" if gives else "204": answer,
            "default": {"description": "", "content": error},
        },
    }
    if takes:
        body = {media or "application/json": {"schema": takes}}
        made["requestBody"] = {"required": True, "content": body}
    return made


def at(*keys, **methods):
    names = [parameter(name, schema, "path", True) for name, schema in keys]
    return {"parameters": names, **methods}


def paged(word, gives, *parameters):
    return at(
        get=operation(f"list_{word}", gives, parameters=parameters),
        post=operation(f"create_{word}", ref("Note"), ref("Note")),
    )


def targeted(name):
    target = parameter("X-Target", {"type": "string", "enum": [name]}, "header", True)
    example = {"text": name}
    return at(post=operation(name, ref("Note"), parameters=[target], example=example))


TEXT, NUMBER, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
FILE = {"type": "string", "format": "binary"}
NOTES = many(ref("Note"))
CUSTOMER = ("customer_id", TEXT)
ENVELOPE = thing("customer", customer=ref("Customer"))
FORM = "application/x-www-form-urlencoded"

SCHEMAS = {
    "Failure": thing("errors", errors=many(thing("detail", detail=TEXT, field=TEXT))),
    "Note": thing(id={**TEXT, "readOnly": True}, text=TEXT),
    "Customer": thing(
        "email",
        id={"type": "string", "pattern": "^cus_[0-9A-F]{8}$", "readOnly": True},
        url={**TEXT, "readOnly": True},
        email=TEXT,
        age={**NUMBER, "minimum": 18},
        vip=FLAG,
        tier={"type": "string", "enum": ["gold", "basic"], "default": "basic"},
        codes=many({"type": "string", "pattern": "^[A-Z]{2}$"}),
        address=thing(city=TEXT, floor=NUMBER),
        pin={**TEXT, "writeOnly": True},
        password=TEXT,
        updated_at={"type": "string", "format": "date-time", "readOnly": True},
    ),
    "Project": thing(name=TEXT, url=TEXT, note=TEXT),
    "Country": thing(
        "code", code={"type": "string", "pattern": "^[A-Z]{2}$"}, size=NUMBER
    ),
}
PATHS = {
    "/customers": at(
        get=operation(
            "list_customers", many(ref("Customer")), None, [parameter("vip", FLAG)]
        ),
        post=operation("create_customer", ENVELOPE, ref("Customer"), media=FORM),
    ),
    "/customers/count": at(get=operation("count", NUMBER, example=7)),
    "/customers/{customer_id}": at(
        CUSTOMER,
        get=operation("get_customer", ENVELOPE),
        put=operation("replace_customer", ENVELOPE, ENVELOPE),
        patch=operation(
            "patch_customer",
            ENVELOPE,
            many({"type": "object"}),
            media="application/json-patch+json",
        ),
        delete=operation("delete_customer"),
    ),
    "/my/projects": at(
        get=operation("list_mine", many(ref("Project"))),
        post=operation("create_mine", ref("Project"), thing(name=TEXT, init=FLAG)),
    ),
    "/teams/{team}/projects": at(
        ("team", TEXT),
        get=operation("list_ours", many(ref("Project"))),
        post=operation("create_ours", ref("Project"), thing(name=TEXT)),
    ),
    "/projects/{owner}/{project}": at(
        ("owner", TEXT),
        ("project", TEXT),
        get=operation("get_project", ref("Project")),
        patch=operation("edit_project", ref("Project"), thing(name=TEXT, note=TEXT)),
    ),
    "/countries": at(get=operation("list_countries", many(ref("Country")))),
    "/countries/{code}": at(
        ("code", TEXT), get=operation("get_country", ref("Country"))
    ),
    "/files/{name}": at(
        ("name", TEXT),
        get=operation("get_file", FILE, gives_media="application/octet-stream"),
        put=operation("put_file", None, FILE, media="application/octet-stream"),
    ),
    "/import": at(
        post=operation(
            "upload",
            None,
            thing("data", data=FILE, rows=NUMBER),
            media="multipart/form-data",
        )
    ),
    "/report?kind=short": at(get=operation("short_report", TEXT, example="short")),
    "/report?kind=long": at(get=operation("long_report", TEXT, example="long")),
    "/#Start": targeted("start"),
    "/#Stop": targeted("stop"),
    "/wrong": at(post=operation("wrong", ref("Country"), example={"code": 5})),
    "/by_link": paged("by_link", thing(value=NOTES, nextLink=TEXT)),
    "/by_header": paged("by_header", NOTES, parameter("limit", NUMBER)),
    "/by_cursor": paged(
        "by_cursor",
        thing(items=NOTES, nextPageToken=TEXT),
        parameter("pageToken", TEXT),
    ),
    "/by_last": paged(
        "by_last", thing(data=NOTES, has_more=FLAG), parameter("starting_after", TEXT)
    ),
    "/by_offset": paged(
        "by_offset", thing(items=NOTES, total=NUMBER), parameter("offset", NUMBER)
    ),
    "/by_page": paged("by_page", NOTES, parameter("page", {**NUMBER, "minimum": 1})),
}
SHOP = {
    "openapi": "3.0.3",
    "info": {"title": "Shop", "version": "1"},
    "servers": [
        {
            "url": "https://{tenant}.example.com/api/{edition}",
            "variables": {"edition": {"default": "v2"}},
        }
    ],
    "paths": PATHS,
    "components": {"schemas": SCHEMAS},
}
