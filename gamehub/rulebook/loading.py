"""Copies rules into the database, so that a game keeps them when a later release changes them."""

from collections.abc import Collection

from gamehub.rulebook.models import Revision
from rules.entries import Rule
from rules.shipped import shipped_versions


def load_entries() -> None:
    """A shipped revision's id comes from its content, so loading twice changes nothing."""
    store(shipped_versions())


def store(rules: Collection[Rule]) -> None:
    """Add the revisions that are not there yet, and leave the others alone."""
    present = Revision.objects.only("id").in_bulk([rule.revision for rule in rules])
    known = {str(revision_id) for revision_id in present}
    missing = [Revision.of(rule) for rule in rules if rule.revision not in known]
    Revision.objects.bulk_create(missing, ignore_conflicts=True)
