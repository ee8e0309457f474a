import secrets
from hashlib import sha256
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from gamehub.players.models import new_key
from gamehub.rulebook.book import Book
from gamehub.rulebook.books import rules_of
from rules.companies import Company
from rules.engine import Engine
from rules.events import Event
from rules.game import Game as Title
from rules.play import State
from rules.registry import GAMES
from rules.views import Standing
from rules.wording import Message

# Without 0, O, 1, I and L, which are misread across a table.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_EVENTS = TypeAdapter(list[Event])


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(6))


def unused_code() -> str:
    while Game.objects.filter(Q(code=(code := new_code())) | Q(tv_code=code)).exists():
        pass
    return code


def token_digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Game(models.Model):
    """Holds the current state, so that opening a game never replays its journal."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    slug = models.SlugField(db_index=False)
    code = models.CharField(max_length=6, unique=True, default=new_code)
    watch_key = models.CharField(max_length=40, unique=True, default=new_key)
    tv_code = models.CharField(
        max_length=6, unique=True, default=new_code, help_text="The spectator link, to be typed."
    )
    club = models.ForeignKey(
        "players.Club", null=True, blank=True, on_delete=models.SET_NULL, related_name="games"
    )
    edition = models.ForeignKey("rulebook.Edition", on_delete=models.PROTECT, related_name="games")
    state = models.JSONField()
    clock = models.JSONField(default=dict, blank=True)
    format = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField(default=0, help_text="The latest journal entry.")
    last_step = models.PositiveIntegerField(
        null=True, blank=True, help_text="The journal entry that undo would reverse."
    )
    finished = models.BooleanField(default=False)
    locked = models.BooleanField(default=False, help_text="Whether new players are turned away.")
    is_imported = models.BooleanField(default=False, help_text="From a file, and so read-only.")
    demo_version = models.PositiveIntegerField(
        null=True, blank=True, help_text="For a demo, the version that its player was given."
    )
    rematch = models.OneToOneField(
        "self", null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    spectators_follow = models.BooleanField(
        default=False, help_text="Whether the spectator link also leads to the rematch."
    )
    has_leavers = models.BooleanField(
        default=False, help_text="Whether a seat or a link may be held by one who left its club."
    )
    removed_players = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.name} {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.id])

    def get_watch_url(self) -> str:
        return reverse("games:watch", args=[self.watch_key])

    @property
    def title(self) -> Title:
        """Which of the games this is."""
        return GAMES[self.slug]

    @property
    def name(self) -> str:
        return self.title.name

    @property
    def engine(self) -> Engine[Any]:
        return self.title.engine

    @property
    def rulebook(self) -> Book:
        return rules_of(self.edition_id)

    @property
    def round(self) -> int:
        return int(self.state["round"])

    @property
    def headway(self) -> Message | None:
        if self.finished:
            return None
        return self.title.headway(self.read_state()) if self.title.headway else None

    def read_state(self) -> State:
        stored = self.state
        if self.format != self.engine.format:
            stored = self.engine.upgrade(stored, self.format)
        state: State = self.engine.state_model.model_validate(stored)
        return state

    def read_seats(self) -> list["Seat"]:
        return list(self.seats.select_related("claim"))

    def lists_brought(self) -> models.QuerySet["JournalEntry"]:
        """The entries that brought a list, oldest first, without those that were undone."""
        return self.journal.filter(command__type="deploy", undone=False)

    def read_list(self, entry: "JournalEntry") -> Company:
        return self.title.company_model.model_validate(entry.command["company"])

    def standings(self) -> list[Standing]:
        return self.engine.standings(self.read_state())

    def side_names(self) -> dict[str, str]:
        """As the board shows them. A side can be renamed, and its seat is not."""
        return {standing.side: standing.name for standing in self.standings()}


class Seat(models.Model):
    """A place at a table, with rights over some of the engine's sides."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="seats")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="seats",
        help_text="Empty while the seat is vacant.",
    )
    name = models.CharField(max_length=120)
    sides = models.JSONField(default=list)
    is_host = models.BooleanField(default=False)
    token_digest = models.CharField(max_length=64, blank=True, db_index=True)
    former = models.ForeignKey(
        "self",
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="+",
        help_text="In a rematch, the seat of the last game whose player this one is kept for.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    picked_at = models.DateTimeField(
        default=timezone.now, help_text="Of a player's seats, the last picked is the active one."
    )

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def company(self) -> Company | None:
        """The last list that was brought from this seat."""
        entry = self.game.lists_brought().filter(seat=self).last()
        return self.game.read_list(entry) if entry else None

    def pick(self) -> None:
        """Make this the active one among its player's seats."""
        self.picked_at = timezone.now()
        self.save(update_fields=["picked_at"])

    def issue_token(self) -> str:
        """A script's key to this seat. Only its digest is kept."""
        token = secrets.token_urlsafe(32)
        self.token_digest = token_digest(token)
        self.save(update_fields=["token_digest"])
        return token


class Claim(models.Model):
    """Someone asks for a seat, as when its phone has died. The table decides."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    seat = models.OneToOneField(Seat, on_delete=models.CASCADE, related_name="claim")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="claims"
    )

    def __str__(self) -> str:
        return f"Claim on {self.seat}"


class JournalEntry(models.Model):
    """One change to a game. Its command and its patch leave the server only in a backup."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="journal", db_index=False)
    number = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    seat = models.ForeignKey(Seat, null=True, blank=True, on_delete=models.SET_NULL)
    seat_name = models.CharField(max_length=120)
    command_id = models.UUIDField(default=uuid4)
    command = models.JSONField(default=dict)
    events = models.JSONField(default=list)
    is_silent = models.BooleanField(default=False, help_text="It has no events, as for a draft.")
    reverse_patch = models.JSONField(null=True, blank=True, help_text="Empty if not a step.")
    typed = models.JSONField(null=True, blank=True, help_text="The profiles that it remembered.")
    previous_step = models.PositiveIntegerField(null=True, blank=True)
    undone = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        verbose_name_plural = "journal entries"
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="journal_is_in_order"),
            models.UniqueConstraint(fields=["game", "command_id"], name="a_command_applies_once"),
        ]

    def __str__(self) -> str:
        return f"Entry {self.number}"

    def read_events(self) -> list[Event]:
        return _EVENTS.validate_python(self.events)
