"""How C# spells names, and which ones it keeps for itself."""

from __future__ import annotations

import re
from collections.abc import Collection, Set
from functools import cache

from ...core.words import chunks, pascal, words
from ...name.dialect import Of


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = _names(
    "abstract as await base bool break byte case catch char checked class const continue "
    "decimal default delegate do double else enum event explicit extern false finally "
    "fixed float for foreach goto if implicit in int interface internal is lock long "
    "namespace new null object operator out override params private protected public "
    "readonly ref return sbyte sealed short sizeof stackalloc static string struct "
    "switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual "
    "void volatile while"
)
"""Only a parameter can be spelt like one, and it is then written with `@`."""

DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")
"""Windows can have no file or folder of such a name."""

IN_EVERY_FILE = _names(
    "Builders Models Operations Resources Runtime System ApiModel CancellationToken "
    "DateOnly DateTimeOffset Dictionary FileContent IDictionary IEnumerable IList JsonNode "
    "List ObsoleteAttribute OneOf Task TimeSpan"
)
"""The namespaces and types that generated code names without saying where they are."""
_IN_MODELS = IN_EVERY_FILE | _names(
    "DiscriminatorAttribute IOpenEnum JsonConverterAttribute SendsAttribute "
    "VariantAttribute WireAttribute WireConverter"
)
_IN_PROGRAMS = _names("Client ClientOptions")
"""A program that uses the models' namespace too must still be able to make a client."""
IN_FLUENT_LAYER = IN_EVERY_FILE | _names(
    "Builder ChildBuilder Client Download IAsyncEnumerable KeyFinder NodeBase Pager "
    "Poller ReferenceBase ResponseCapture ServerEvent TParent"
)

# What the runtime's base classes have; a test holds these to them.
_OBJECT = _names(
    "Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString"
)
_MODEL = _OBJECT | _names(
    "AdditionalProperties FromJson GetField IsSet SetField ToJson ToJsonNode Unset "
    "WireFields"
)
_NODE = _OBJECT | _names(
    "CopyOnSession FieldOf ForLaterCalls Inner PathKey ResourceAt ResourceFound "
    "ResourceUnder ResourceUpdated"
)
CLIENT_OPTIONS = _names(
    "BaseUrl DebugLog Headers HttpClient MaxRetries PollingInterval PollingTimeout Query "
    "RetryAllMethods Timeout TrustedOrigins"
)
_RECORD = _OBJECT | _names("Clone Deconstruct EqualityContract PrintMembers")
_RESERVED = {
    Of.MODEL: _IN_MODELS | _IN_PROGRAMS,
    Of.FIELD: _MODEL,
    Of.ENUM_VALUE: _RECORD | {"Value"},
    Of.GROUP: _OBJECT | {"InnerClient"},
    Of.PARAMETER: _names("cancellationToken"),
    Of.KEYWORD: _RECORD | CLIENT_OPTIONS | {"ClientOptions"},
    Of.CLASS: IN_FLUENT_LAYER,
    Of.RESOURCE: IN_FLUENT_LAYER,
    Of.CLIENT_MEMBER: _NODE | _names("Client Dispose WithOptions"),
    Of.COLLECTION_MEMBER: _NODE
    | _names(
        "Parent Item ListAsync GetAsync Define CreateAsync BeginCreateAsync "
        "DeleteAllAsync BeginDeleteAllAsync"
    ),
    Of.RESOURCE_MEMBER: _NODE
    | _names(
        "Parent GetAsync StreamAsync RefreshAsync Update UpdateAsync BeginUpdateAsync "
        "DeleteAsync BeginDeleteAsync InnerAs ResourceIdentity"
    ),
}
_NOT_AS_THEIR_CLASS = (Of.FIELD, Of.ENUM_VALUE, Of.COLLECTION_MEMBER, Of.SETTER)


class CSharpDialect:
    passes_by_position = True

    def spell(self, of: Of, text: str) -> str:
        return _spell(of, text)

    def reserved(self, of: Of, owner: str) -> Set[str]:
        return _reserved(of, owner)

    def claims(self, of: Of, name: str) -> Collection[str]:
        return (name, f"{name}Ref") if of is Of.RESOURCE else (name,)


@cache
def _reserved(of: Of, owner: str) -> Set[str]:
    names = _RESERVED.get(of, frozenset())
    # No member may have the name of the class that it is in.
    if of is Of.RESOURCE_MEMBER:
        return names | {owner, f"{owner}Ref"}
    return names | {owner} if of in _NOT_AS_THEIR_CLASS else names


@cache
def _spell(of: Of, text: str) -> str:
    if of is Of.PARAMETER:
        name = _member(text)
        first = words(name)[0]
        camel = first + name[len(first) :] if name.lower().startswith(first) else name
        return _starting_well(camel, "n")
    if of is Of.STAGE:
        return "I" + _starting_well(pascal(text), "N")
    if of in (Of.MODEL, Of.RESOURCE, Of.CLASS):
        name = _starting_well(pascal(text), "N")
        return name + of.title() if name in _RESERVED[of] else name
    name = _starting_well(_member(text), "Value" if of is Of.ENUM_VALUE else "N")
    return name.removesuffix("Async") + "Async" if of is Of.OPERATION else name


def _member(text: str) -> str:
    """`ACTIVE` is `Active`, and `diskSizeInGB` keeps the capitals that the spec chose."""
    return "".join(
        part.capitalize() if part.isupper() else part[0].upper() + part[1:]
        for part in chunks(text)
    )


def _starting_well(name: str, prefix: str) -> str:
    if not name.isascii():
        # The compiler reads UTF-16, and takes half a surrogate pair for no letter.
        name = "".join(c if ord(c) <= 0xFFFF else f"U{ord(c):X}" for c in name)
    return name if name[:1].isalpha() else prefix + name
