"""A small API for each kind of name: `METHOD /path` -> the operation and its call."""

from tests.fluent.specs import TEXT, many, op, thing
from tests.names.helpers import ALL, ONE, every, one, write

VOICE = thing("owner", settings=ONE, status=ONE, owner=ONE, sample=ONE, tone=TEXT)

KINDS = {
    "routing prefixes": {
        "GET /api/v1/charges": (every(), "charges.list"),
        "GET /api/v2/meters": (every(), "meters.list"),
        "GET /billing/v1/plans": (every(), "billing.plans.list"),
        "GET /status": (one(), "status.get"),
    },
    "versions that coexist": {
        "GET /api/v1/pets": (every(), "v1.pets.list"),
        "GET /api/v2/pets": (every(), "v2.pets.list"),
    },
    "a version for each operation": {
        "GET /v9/teams": (every(), "teams.list"),
        "POST /v1/teams": (write(), "teams.create"),
        "GET /v2/teams/{id}": (one(), "teams().get"),
        "DELETE /v4/teams/{id}": (op(), "teams().delete"),
    },
    "nouns and verbs": {
        "POST /audio/speech": (write("createSpeech"), "audio.speech.create"),
        "POST /tests/refunds": (write("simulate_a_refund"), "tests.refunds.create"),
        "GET /charges/search": (every(), "charges.search"),
        "GET /charges/{id}": (one(), "charges().get"),
        "POST /charges/{id}/refund": (write("refundCharge"), "charges().refund"),
        "POST /charges/{id}/return": (write(), "charges().return_charge"),
        "POST /charges/{id}/actions/cancel": (write(), "charges().actions.cancel"),
        "POST /charges/{id}/pin/reset": (write(), "charges().reset_pin"),
        "POST /jobs/enqueue_mail": (write("enqueueMail"), "jobs.enqueue_mail"),
        "POST /oauth2/revoke": (write("revokeToken"), "oauth.revoke"),
        "POST /jobs/runs": (write("createJobAndRun"), "jobs.create_and_run"),
        "POST /charges": (write("upsertCharge"), "charges.upsert"),
    },
    "verbs with more after them": {
        "GET /notes/preview": (one(), "notes.preview"),
        "GET /notes/preview/lines": (every(), "notes.preview_lines.list"),
        "POST /notes/list/open": (write(), "notes.list_open"),
        "POST /notes/sign/{code}": (write("signNote"), "notes.sign"),
        "POST /notes/{id}/send{format}": (write(), "notes().send"),
        "GET /search": (every(), "search.list"),
        "GET /search/notes": (every(), "search.notes.list"),
    },
    "words that are no steps": {
        "GET /staff/by-email/{email}": (one("getPerson"), "staff.get_by_email"),
        "GET /staff/byCountry": (every(), "staff.list_by_country"),
        "GET /staff/bylaws": (every(), "staff.bylaws.list"),
        "GET /staff/contains": (op(many(TEXT)), "staff.contains"),
        "PUT /staff/{id}/unblock": (op(), "staff().unblock"),
        "PUT /staff/{id}/unit": (write(), "staff().update_unit"),
        "GET /staff/{id}/badge": (op(id="showStaffBadge"), "staff().badge"),
    },
    "remote procedure calls": {
        "GET /users.list": (every("users_list"), "users.list"),
        "POST /admin.users.setAdmin": (write(), "admin.users.set_admin"),
        "POST /shop.v1.CartService/Checkout": (write(), "cart.checkout"),
    },
    "odata": {
        "GET /People": (every(), "people.list"),
        "GET /People('{name}')": (one(), "people().get"),
        "GET /People('{name}')/Trips({trip})": (one(), "people().trips().get"),
    },
    "keys": {
        "GET /{tenant_id}/users/{id}": (one(), "tenants().users().get"),
        "GET /reports/{id}.csv": (one(), "reports().get"),
    },
    "keys of several values": {
        "GET /flags/{project}": (
            every("getFeatureFlags", tags=["Feature flags"]),
            "flags.list",
        ),
        "POST /flags/{project}": (write("postFlag"), "flags.create"),
        "GET /flags/{project}/{flag_key}": (one(), "flags().get"),
        "GET /flags/{project}/{flag_key}/rules": (every(), "flags().rules.list"),
        "GET /logs": (op(), "logs.list"),
        "GET /logs/{day}": (every(), "logs.list_by_day"),
        "DELETE /logs/{day}/{line}": (op(), "logs().delete"),
    },
    "values after a key": {
        "GET /feeds/{feed_id}": (one(), "feeds().get"),
        "DELETE /feeds/{feed_id}/{group}": (op(id="dropGroup"), "feeds().drop_group"),
        "DELETE /bins/{code}": (op(), "bins().delete"),
        "GET /bins/{code}/{id}": (one("getSlot"), "bins().get_slot"),
        "GET /maps/{code}/pins": (every(), "maps().pins.list"),
        "GET /maps/{code}/{id}": (one("getTile"), "maps().get_tile"),
    },
    "children named like fields": {
        "GET /voices/{id}": (op(VOICE), "voices().get"),
        "GET /voices/{id}/settings": (one(), "voices().settings.get"),
        "PUT /voices/{id}/settings": (write(), "voices().settings.update"),
        "GET /voices/{id}/sample": (one(), "voices().sample_ref.get"),
        **{
            f"{method} /voices/{{id}}/{field}": (made, f"voices().{field}_ref.{name}")
            for field in ("status", "owner", "tone")
            for method, made, name in [
                ("GET", one(), "get"),
                ("PUT", write(), "update"),
            ]
        },
    },
    "plain methods": {
        "PUT /prices": (write("Prices_Put"), "prices.update"),
        "GET /prices": (every(), "prices.list"),
        "POST /files": (op(ALL, ONE, id="uploadFile"), "files.upload"),
        "DELETE /pets/{id}/tags/{tag}": (op(id="deleteTag"), "pets().remove_tag"),
        "PATCH /pets/{id}": (write("patchPet"), "pets().update"),
        "PUT /pets/{id}": (write("updatePet"), "pets().replace"),
        "DELETE /pets/{id}/photo": (op(id="deletePet"), "pets().delete_photo"),
        "PUT /pets/{id}/tags/{tag}": (op(id="addTagToPet"), "pets().add_tag"),
        "POST /pets/{id}/merge": (write("petMergeRecords"), "pets().merge"),
        "GET /pets/{id}/merge": (op(id="petIsMerged"), "pets().is_merged"),
        "PUT /pets/{id}/due": (write("vetSetDue", tags=["vets"]), "pets().set_due"),
        "PUT /pets/{id}/diet": (
            write("set-the-daily-diet-plan-that-a-vet-chose"),
            "pets().set_diet",
        ),
    },
    "accessors": {
        "GET /invoices/{id}/invoice_lines": (every(), "invoices().lines.list"),
        "GET /orders/{id}/items": (every(), "orders().items.list"),
        "GET /order_items/{id}": (one(), "orders.items().get"),
        "GET /taxes": (every("listTaxRates"), "tax_rates.list"),
        "GET /taxes/{taxRateId}": (one("getTaxRate"), "tax_rates().get"),
    },
    "fastapi": {
        "GET /pets/{id}": (one("read_pet_pets__id__get"), "pets().get"),
        "POST /pets/{id}/feed": (write("feed_pet_pets__id__feed_post"), "pets().feed"),
        "HEAD /pets/{id}": (op(id="pet_exists_pets__id__head"), "pets().exists"),
    },
}


def operations_of(kind):
    return {line: operation for line, (operation, _) in KINDS[kind].items()}
