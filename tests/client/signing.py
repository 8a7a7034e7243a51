"""Webhook requests, signed by the schemes' own libraries."""

import base64
import time
from datetime import UTC, datetime

import standardwebhooks
import stripe

SECRET = "whsec_" + base64.b64encode(b"a secret of 23 bytes...").decode()
OLD_SECRET = "whsec_" + base64.b64encode(b"the secret before it").decode()
GITHUB_EXAMPLE = (
    "It's a Secret to Everybody",
    "Hello, World!",
    "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17",
)
"""The secret, body and signature that GitHub gives for testing an implementation."""

stripe_header = stripe.WebhookSignature.generate_signature_header


def standard(body, *secrets, age=0):
    at = datetime.fromtimestamp(int(time.time()) - age, UTC)
    signers = map(standardwebhooks.Webhook, secrets or [SECRET])
    return {
        "Webhook-Id": "msg_1",
        "Webhook-Timestamp": str(int(at.timestamp())),
        "Webhook-Signature": " ".join(s.sign("msg_1", at, body) for s in signers),
    }
