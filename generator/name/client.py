"""Names of the client's keywords, and the checks of its settings."""

from __future__ import annotations

from ..core.config import Config
from ..infer.settings import report_unmatched
from ..model.api import Api
from .dialect import Of
from .names import CLIENT
from .scope import Namer, Wish
from .settings import Sections

ENVIRONMENT = "environment"
"""The id of the keyword that picks a server."""


def name_client(api: Api, namer: Namer, sections: Sections) -> None:
    """Ids are `scheme NAME`, `variable NAME`, each parameter's own, and `ENVIRONMENT`."""
    texts = {
        f"scheme {s.name}": (s.name, s.name)
        for s in api.schemes
        if s.kind != "mutual_tls"
    }
    texts |= {p.id: (p.name, namer.word_for(p)) for p in api.client_parameters}
    texts |= {f"variable {v.name}": (v.name, v.name) for v in api.server_variables}
    wishes = [
        Wish(
            id_,
            Of.KEYWORD,
            (text,),
            int(not id_.startswith("scheme ")),
            sections.client.get(name),
        )
        for id_, (name, text) in texts.items()
    ]
    if api.environments:
        hints = ("environment", "server environment")
        wishes.append(Wish(ENVIRONMENT, Of.KEYWORD, hints, rank=2))
    namer.scope(CLIENT, aliased=False).assign(wishes)


def check_client_settings(api: Api, namer: Namer, config: Config) -> None:
    report, settings = namer.report, config.client
    if settings.name in namer.dialect.reserved(Of.CLIENT, ""):
        report.error(
            "config-name-clash",
            f"`{settings.name}` is a name that every SDK has already",
            config.at("client", "name"),
            "Choose another name for the client.",
        )
    unused = dict.fromkeys(settings.env)
    for scheme in api.schemes:
        keyword = namer.names.find(CLIENT, f"scheme {scheme.name}")
        if keyword and (key := settings.env_key(scheme.name, keyword)):
            unused.pop(key, None)
            if len(settings.env[key]) > 1 and not scheme.takes_pair:
                report.error(
                    "invalid-config",
                    f"`{scheme.name}` is one value, so it has one variable",
                    config.at("client", "env", key),
                )
    for key in unused:
        known = [each.name for each in api.schemes]
        report_unmatched(config, report, ("client", "env"), key, known)
