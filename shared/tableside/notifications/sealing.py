"""The server's key (RFC 8292) and encrypting a message (RFC 8291), both by the `webpush` library.

The library is imported only here, and only when it is used: some machines cannot install it.
"""

from base64 import urlsafe_b64decode
from importlib.util import find_spec

from msgspec import Struct

from tableside.errors import Illegal, Invalid
from tableside.notifications import items
from tableside.ports import PUSH_KEY_ID, Store
from tableside.step import Json

AUTH_BYTES = 16
POINT_BYTES = 65


class ServerKey(Struct, frozen=True):
    private_pem: str
    public_pem: str
    for_browsers: str


class Subscription(Struct, frozen=True):
    """Whoever has this and the server's key can send to the device, so it is a secret too."""

    endpoint: str
    p256dh: str
    auth: str


def is_available() -> bool:
    return find_spec("webpush") is not None


def server_key(store: Store, now_ms: int) -> ServerKey:
    """Made at its first use. Of several who race to make it, all get the one that was stored."""
    return items.update(store, PUSH_KEY_ID, ServerKey, lambda key: key or _new_key(), now_ms)


def _new_key() -> ServerKey:
    from webpush.vapid import VAPID

    private_pem, public_pem, for_browsers = VAPID.generate_keys()
    return ServerKey(private_pem.decode(), public_pem.decode(), for_browsers)


def check_keys(subscription: Subscription) -> None:
    """Now, while there is someone to tell that nothing could be encrypted for them."""
    if not is_available():
        raise Illegal("no_notifications", "This server cannot send notifications.")
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, auth = _bytes(subscription.p256dh), _bytes(subscription.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        point = auth = b""
    if (len(point), len(auth)) != (POINT_BYTES, AUTH_BYTES):
        raise Invalid("bad_subscription", "The subscription's keys are not a browser's.")


def _bytes(text: str) -> bytes:
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


def seal(
    content: Json, to: Subscription, key: ServerKey, contact: str, life_seconds: int
) -> tuple[dict[str, str], bytes]:
    """The headers and the body to post."""
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    sealer = WebPush(key.private_pem.encode(), key.public_pem.encode(), contact, life_seconds)
    receiver = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    message = sealer.get(content, WebPushSubscription.model_validate(receiver))
    headers = {name: str(value) for name, value in message.headers.items()}
    # Without urgency a phone that is saving power may hold it back for hours.
    headers |= {"urgency": "high", "content-type": "application/octet-stream"}
    return headers, message.encrypted
