"""Checks that a webhook request was signed by the service, and not long ago."""

from __future__ import annotations

import base64
import hmac
import re
import time
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from .errors import WebhookError


class Signing(NamedTuple):
    """How the HMAC-SHA256 of a request is sent."""

    scheme: Literal["standard", "stripe", "hmac"]
    """`standard` and `stripe` sign the time too; `hmac` signs the body alone."""
    header: str
    prefix: str = ""
    encoding: Literal["hex", "base64"] = "hex"


class _Claim(NamedTuple):
    """What a request's headers say."""

    signatures: list[str]
    before_body: str = ""
    """The text that is signed together with the body."""
    timestamp: str | None = None


def check_signature(
    signing: Signing,
    body: bytes,
    headers: Mapping[str, str],
    secrets: Sequence[str],
    tolerance: float,
) -> None:
    """Raise WebhookError unless one of the signatures is by one of the secrets."""
    keys = [_key(signing, secret) for secret in secrets]
    claim = _claim(signing, headers)
    signed = claim.before_body.encode(errors="replace") + body
    expected = [_encoded(signing, hmac.digest(key, signed, "sha256")) for key in keys]
    given = [text.encode(errors="replace") for text in claim.signatures]
    if signing.encoding == "hex":
        given = [text.lower() for text in given]
    if not any(hmac.compare_digest(a, b) for a in expected for b in given):
        raise WebhookError(
            "The signature does not match. Check the secret, and pass the body "
            "exactly as it came."
        )
    if claim.timestamp is not None:
        _check_time(claim.timestamp, tolerance)


def _claim(signing: Signing, headers: Mapping[str, str]) -> _Claim:
    def header(name: str) -> str:
        if not headers.get(name):
            raise WebhookError(f"The request has no {name} header.")
        return headers[name]

    text = header(signing.header)
    if signing.scheme == "standard":
        family = signing.header.removesuffix("signature")
        id_, timestamp = header(f"{family}id"), header(f"{family}timestamp")
        signatures = re.findall(r"(?<![^\s,])v1,([^\s,]+)", text)
        return _Claim(signatures, f"{id_}.{timestamp}.", timestamp)
    parts = [part.strip() for part in text.split(",")]
    if signing.scheme == "stripe":
        timestamp = next(iter(_after("t=", parts)), "")
        return _Claim(_after("v1=", parts), f"{timestamp}.", timestamp)
    return _Claim(_after(signing.prefix, parts))


def _after(prefix: str, parts: list[str]) -> list[str]:
    return [part.removeprefix(prefix) for part in parts if part.startswith(prefix)]


def _key(signing: Signing, secret: str) -> bytes:
    if signing.scheme != "standard":
        return secret.encode(errors="surrogateescape")
    text = secret.strip().removeprefix("whsec_").rstrip("=")
    if not re.fullmatch(r"[A-Za-z0-9+/]+", text) or len(text) % 4 == 1:
        raise WebhookError("The secret must be base64, after an optional whsec_.")
    return base64.b64decode(text + "==")


def _encoded(signing: Signing, digest: bytes) -> bytes:
    is_hex = signing.encoding == "hex"
    return digest.hex().encode() if is_hex else base64.b64encode(digest)


def _check_time(timestamp: str, tolerance: float) -> None:
    if not re.fullmatch(r"[0-9]{1,18}", timestamp):
        raise WebhookError("The request's timestamp is not a number of seconds.")
    age = time.time() - int(timestamp)
    if not abs(age) <= tolerance:
        raise WebhookError(
            f"The request's timestamp is {abs(age):.0f} seconds "
            f"{'old' if age > 0 else 'ahead'}, and the tolerance is {tolerance:g}."
        )
