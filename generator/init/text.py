"""Writes settings as a commented `fluentgen.yaml`."""

from __future__ import annotations

from typing import Any

import yaml

_ABOUT = {
    "version": "fluentgen's settings. `fluentgen generate` writes the SDK that they describe.",
    "overlays": "Changes to the spec, made as it is read.",
    "package": "The name that users import.",
    "distribution": "What the package index shows.",
    "client": "The client's class, its credentials' variables, and its servers.",
    "exclude": "Operations that get no method.",
    "names": "Public names. `calls` names an operation in both layers.",
    "operations": "How each list continues.",
}
_EXAMPLES = {
    "names": """\
# `fluentgen tree` shows the inferred names. To choose others:
# names:
#   calls: {"POST /pets/{id}/feed": pets.give_food}
#   models: {PetResponse: Pet}
""",
    "exclude": """\
# To leave operations out:
# exclude: {paths: ["/internal/*"]}
""",
}


def config_text(settings: dict[str, Any]) -> str:
    parts = []
    for key, value in settings.items():
        if key in _ABOUT:
            parts.append(f"\n# {_ABOUT[key]}\n")
        parts.append(
            yaml.safe_dump(
                {key: value},
                # One line for each operation's paging.
                default_flow_style=None if key == "operations" else False,
                sort_keys=False,
                allow_unicode=True,
                width=200,
            )
        )
    parts += [f"\n{text}" for key, text in _EXAMPLES.items() if key not in settings]
    return "".join(parts).lstrip()
