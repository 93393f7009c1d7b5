"""The teacher's password and learners' PINs. They guard the tutor's doors, not its files."""

import hashlib
import hmac
import secrets
import unicodedata

from tutor.core.errors import InputError, Message
from tutor.records import Learner, Records

SHORTEST_PIN = 4
SHORTEST_PASSWORD = 8
# scrypt's n, r and p: one of OWASP's equivalent settings. It takes 32 MB and about 0.3 s.
_COST = (2**15, 8, 3)
_MOST_MEMORY = 2**27


def has_password(records: Records) -> bool:
    return records.locks.hash_of(None) is not None


def has_pin(records: Records, learner: Learner) -> bool:
    return records.locks.hash_of(learner) is not None


def may_teach(records: Records, password: str) -> bool:
    return not has_password(records) or _matches(records.locks.hash_of(None), password)


def may_open(records: Records, learner: Learner, pin: str) -> bool:
    """The teacher's password opens every learner too."""
    locks = records.locks
    return (
        not has_pin(records, learner)
        or _matches(locks.hash_of(learner), pin)
        or _matches(locks.hash_of(None), pin)
    )


def set_password(records: Records, password: str | None) -> None:
    """None removes it. The caller has checked the old one."""
    if password is None and records.locks.with_pins():
        raise InputError("Remove the learners' PINs first: an open desk shows everyone's takes.")
    records.locks.set_hash(None, _hashed(password, Message("password"), SHORTEST_PASSWORD))


def set_pin(records: Records, learner: Learner, pin: str | None) -> None:
    """None removes it. The caller has checked the old one, or the teacher's password."""
    if pin is not None and not has_password(records):
        raise InputError("Set a teacher's password first: an open desk shows everyone's takes.")
    records.locks.set_hash(learner, _hashed(pin, Message("PIN"), SHORTEST_PIN))


def _hashed(secret: str | None, name: Message, shortest: int) -> str | None:
    if secret is None:
        return None
    if len(secret) < shortest:
        raise InputError("A {0} needs at least {1} characters.", name, shortest)
    salt = secrets.token_hex(16)
    return "$".join(["scrypt", *map(str, _COST), salt, _digest(secret, salt, *_COST)])


def _matches(hashed: str | None, secret: str) -> bool:
    if hashed is None or not secret:
        return False
    _, n, r, p, salt, digest = hashed.split("$")
    return hmac.compare_digest(digest, _digest(secret, salt, int(n), int(r), int(p)))


def _digest(secret: str, salt: str, n: int, r: int, p: int) -> str:
    # A Japanese keyboard may be typing full-width digits, which a masked field does not show.
    typed = unicodedata.normalize("NFKC", secret).encode(errors="replace")
    return hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, maxmem=_MOST_MEMORY).hex()
