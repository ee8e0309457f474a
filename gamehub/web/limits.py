"""Rate limits. Each process counts for itself, in fixed windows."""

import time
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest


class TooManyRequests(Exception):
    def __init__(self, retry_after: int) -> None:
        self.retry_after = retry_after


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, or raise `TooManyRequests`, which becomes a 429."""
        self.check(who)
        key = self._key(who)
        cache.add(key, 0, self.seconds + 1)
        cache.incr(key)

    def check(self, who: object) -> None:
        """Refuse without counting, for limits that count only failures."""
        if settings.RATE_LIMITS and cache.get(self._key(who), 0) >= self.most:
            raise TooManyRequests(self.seconds - int(time.time()) % self.seconds)

    def _key(self, who: object) -> str:
        window = int(time.time()) // self.seconds
        return f"{self.name}:{window}:{sha256(str(who).encode()).hexdigest()}"


def address(request: HttpRequest) -> str:
    """A whole hall shares one address, so a limit on it must allow for hundreds of players."""
    return str(request.META.get("REMOTE_ADDR", ""))


CREATIONS = Limit("creations", most=5000, seconds=600)
"""Guests, lists, games, seats and clubs, by address."""
