"""The verbs in paths and operationIds, and what they say about an operation's role."""

from __future__ import annotations

from ..core.english import can_be_verb, in_dictionary
from ..core.words import is_plural, snake, words
from ..model.operation_ids import clean_id, is_made_from_path, split_id
from ..model.operations import Operation
from .tree import Role

_READ = set(
    "get list read retrieve fetch show describe find view lookup search query "
    "index browse load return download".split()
)
_WRITE = set("put set save upsert replace write upload store".split())
_CREATE = set("create add new insert register make".split())
_UPDATE = set("update edit patch modify change alter rename amend".split())
_DELETE = set(
    "delete remove destroy erase purge drop unregister deregister clear".split()
)
# Only words that are seldom nouns in an operationId: `release`, `run` and `deployment`
# name resources as often as deeds.
_DEEDS = set(
    "accept activate approve authenticate authorize calculate cancel close confirm convert "
    "copy deactivate decline disable dismiss enable evaluate execute invoke login logout "
    "merge move pause publish rebuild redeem regenerate reject render reopen rerun "
    "resend reset restart restore resume retry revoke rotate start stop submit subscribe "
    "suspend terminate transfer trigger unlock unsubscribe validate verify watch".split()
)
_AGREE = {
    Role.LIST: _READ,
    Role.GET: _READ,
    Role.CREATE: _CREATE | _WRITE,
    Role.UPDATE: _UPDATE | _WRITE,
    Role.DELETE: _DELETE,
    Role.DELETE_ALL: _DELETE,
}
_KNOWN = _READ | _WRITE | _CREATE | _UPDATE | _DELETE | _DEEDS
# In a path these are things as often as verbs: `/transfer_reversals`, `/store/order`.
_ALSO_NOUNS = set(
    "index view load return download store upload new patch change drop copy login "
    "merge transfer trigger watch query show write read restore".split()
)
_ALWAYS_VERBS = (_KNOWN - _ALSO_NOUNS) | set(
    "acknowledge analyze apply assign attach autocomplete compare compute detach detect "
    "finalize generate hangup initiate migrate obtain parse ping predict redact refresh "
    "remix rerank resolve send signin signout signup simulate suggest summarize translate unassign unlink".split()
)
_READS_AT_A_PATH = _ALWAYS_VERBS | set(
    "check contains count download exists export login preview query read show test "
    "view".split()
)
_UNDOES = _DELETE | set("cancel revoke logout reset stop terminate disable".split())
_QUALIFIERS = ("batch", "bulk")
_ROLE_NAMES = {
    **{role.value: role for role in _AGREE},
    **dict.fromkeys(("retrieve", "fetch", "read"), Role.GET),
    **dict.fromkeys(("modify", "edit"), Role.UPDATE),
    "del": Role.DELETE,
}


def role_named(name: str) -> Role | None:
    """The role that a method of this name would have: `retrieve` is `get`."""
    return _ROLE_NAMES.get("_".join(words(name))) if name else None


def id_words(operation: Operation) -> tuple[str, ...]:
    """The words of its operationId, without a group or a framework's additions."""
    name = clean_id(operation.operation_id, operation.method, operation.path)
    return words(split_id(name)[1]) if name else ()


def chosen_words(operation: Operation) -> tuple[str, ...]:
    """`id_words`, unless they only repeat the method and the path."""
    said = id_words(operation)
    repeats = said and is_made_from_path(
        " ".join(said), operation.method, operation.path
    )
    return () if repeats else said


def id_verb(operation: Operation) -> str:
    """The verb that its maker put in the operationId, if there is one."""
    return next((w for w in chosen_words(operation) if w in _KNOWN | _ALWAYS_VERBS), "")


def first_word(text: str) -> str:
    """Where a verb would stand in `text`: at its start, or after `batch` or `bulk`."""
    said = words(text)
    return said[1] if said[0] in _QUALIFIERS and len(said) > 1 else said[0]


def is_always_verb(text: str) -> bool:
    """Whether `text` begins with a verb that is no noun."""
    return first_word(text) in _ALWAYS_VERBS


def is_lookup(text: str) -> bool:
    """Whether `text` says how something is found, as `by-email` does."""
    return snake(text).startswith("by_")


def can_be_called(word: str) -> bool:
    """Whether `word` is a verb even where a path has more after it, as `set` is not."""
    return word.lower() in _READS_AT_A_PATH and word.lower() not in _WRITE


def _undoes(verb: str) -> bool:
    """`unpublish` does, and `unit` and `unread` do not."""
    is_past = verb.endswith(("ed", "read"))
    return verb.startswith("un") and can_be_verb(verb[2:]) and not is_past


def names_an_action(literal: str, operation: Operation) -> bool:
    """Whether the literal that ends the operation's path says what it does."""
    verb, said = first_word(literal), words(literal)
    if operation.method == "DELETE":
        # A DELETE of `/follow` does not follow.
        return verb in _UNDOES or _undoes(verb)
    if operation.method == "GET" and len(said) == 1:
        return verb in _READS_AT_A_PATH
    if verb in _ALWAYS_VERBS:
        # A GET of `/search_results` or `/refresh_tokens` reads things of that name.
        is_thing = operation.method == "GET" and is_plural(literal)
        return not is_thing or role_named(verb) is not None
    if _undoes(verb) and operation.method != "GET" and len(said) == 1:
        return True
    chosen = chosen_words(operation)
    if verb == said[-1] and is_plural(verb):
        return False
    if not can_be_verb(verb):
        # The dictionary lacks some verbs: `enqueueMail` at `/enqueue_mail`.
        is_repeated = len(chosen) > 1 and chosen[0] == verb and not id_verb(operation)
        is_word = in_dictionary(verb) and len(said) == 1
        return (
            is_repeated
            and operation.method == "POST"
            and not (is_plural(literal) or is_word)
        )
    if chosen:
        # `refundCharge` makes `/refund` a verb, and `createRefund` makes it a noun.
        if first_word(" ".join(chosen)) == verb:
            return True
        if id_verb(operation) not in ("", verb):
            return False
    return operation.method == "POST" and not is_plural(literal)


def names_a_new_thing(literal: str, operation: Operation) -> bool:
    """Whether a POST to this literal, which is no verb, makes what it names."""
    if "and" in chosen_words(operation):
        return False
    if verb := id_verb(operation):
        is_neutral = verb not in _KNOWN and is_plural(literal)
        return is_neutral or verb in _CREATE - {"register"}
    last, said = words(literal)[-1], chosen_words(operation)
    if last in said[2:] and can_be_verb(said[0]) and not is_plural(literal):
        # `skipToNextTrack`, at `/next`, makes nothing.
        return False
    is_noun = in_dictionary(last) and not can_be_verb(last) and len(last) > 3
    created = any(each.status == "201" for each in operation.responses)
    return is_plural(literal) or created or (is_noun and operation.body is not None)


def veto(operation: Operation, role: Role) -> str:
    """The verb that contradicts `role`, or nothing."""
    said = id_words(operation)
    if role is Role.CREATE and operation.method == "POST" and said[:1] == ("upsert",):
        return "upsert"
    if not said or operation.method == "DELETE" or _AGREE[role].intersection(said):
        # Cancelling, revoking and unlocking by DELETE all remove what the path names.
        return ""
    # An id made from the method and the path (Stripe's `PostTransfers`) says nothing.
    if said[0] == operation.method.lower():
        said = said[:1]
    return next((word for word in said if word in _KNOWN), "")


def says(operation: Operation, role: Role) -> bool:
    """Whether the operationId has a verb that only `role` goes by."""
    return bool((_AGREE[role] - _WRITE).intersection(id_words(operation)))


def says_all(operation: Operation) -> bool:
    return not {"all", "collection", "clear"}.isdisjoint(words(operation.operation_id))
