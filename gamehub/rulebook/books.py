"""Which rules are in force: for a club now, and for a game when it began.

Every cache here is keyed by something immutable, so no process has to tell another to forget.
"""

from collections.abc import Collection
from functools import cache, lru_cache
from uuid import UUID, uuid5

from django.db import connection

from gamehub.players.models import Club
from gamehub.rulebook.book import Book, official_versions
from gamehub.rulebook.loading import store
from gamehub.rulebook.models import Edition, Revision
from rules.entries import Rule
from rules.shipped import shipped_rulebook

_EDITIONS = UUID("0b8c6f0e-5d0a-4c39-8f0c-2f4f3f7a9d52")


def rulebook_for(club: Club | None) -> Book:
    """The shipped rules, under whatever this club changed. One query at most when warm."""
    latest = latest_revision(club) if club else None
    return _club_book(club.pk, *latest) if club and latest else _shipped_book()


def latest_revision(club: Club) -> tuple[int, UUID] | None:
    """Each keystroke of a search asks this, and the ORM takes longer to build it than to search."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT number, id FROM rulebook_revision WHERE club_id = %s"
            " ORDER BY number DESC LIMIT 1",
            [club.pk.hex],
        )
        row = cursor.fetchone()
    return (row[0], UUID(str(row[1]))) if row else None


def pin_edition(club: Club | None, game_slug: str) -> Edition:
    return edition_of([rule for rule in rulebook_for(club).values() if rule.game == game_slug])


def edition_of(rules: Collection[Rule]) -> Edition:
    """The edition that holds exactly these rules. Games that pin the same ones share it."""
    revision_ids = [rule.revision for rule in rules]
    edition_id = uuid5(_EDITIONS, " ".join(revision_ids))
    if edition := Edition.objects.filter(id=edition_id).first():
        return edition
    store(rules)
    return Edition.objects.get_or_create(id=edition_id, defaults={"revision_ids": revision_ids})[0]


@lru_cache(maxsize=128)
def rules_of(edition_id: UUID) -> Book:
    revision_ids = [UUID(text) for text in Edition.objects.get(id=edition_id).revision_ids]
    revisions = Revision.objects.in_bulk(revision_ids)
    return Book((revisions[key].read() for key in revision_ids), version=str(edition_id))


def readable_revision(club: Club | None, slug: str, revision_id: str) -> Rule | None:
    """A past or present version of an entry, unless it belongs to another club."""
    try:
        revision = Revision.objects.get(id=UUID(revision_id), slug=slug)
    except (ValueError, Revision.DoesNotExist):
        return None
    is_ours = club is not None and revision.club_id == club.pk
    return revision.read() if is_ours or revision.layer != Revision.Layer.CLUB else None


@cache
def _shipped_book() -> Book:
    rules = shipped_rulebook().values()
    return Book(rules, version=str(uuid5(_EDITIONS, " ".join(rule.revision for rule in rules))))


@lru_cache(maxsize=32)
def _club_book(club_id: UUID, number: int, latest_id: UUID) -> Book:
    history = Revision.objects.filter(club_id=club_id, number__lte=number).order_by("number")
    shipped = _shipped_book()
    rules = dict(shipped)
    for slug, revision in {revision.slug: revision for revision in history}.items():
        match revision.action:
            case Revision.Action.EDIT:
                rules[slug] = revision.read()
            case Revision.Action.OFFICIAL if slug in official_versions():
                rules[slug] = official_versions()[slug]
    return Book(rules.values(), version=str(uuid5(latest_id, shipped.version)))
