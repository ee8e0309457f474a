"""Changes that a club makes to its rules, for tests to start from."""

from gamehub.rulebook.books import rulebook_for
from gamehub.rulebook.editing import free_slug, save_entry
from rules.entries import Content
from rules.wording import Text


def change(club, slug, **facts):
    rule = rulebook_for(club)[slug]
    return save_entry(
        club,
        slug=slug,
        game=rule.game,
        content=rule.model_copy(update=facts),
        author=None,
        reason="Too strong",
        based_on=rule.revision,
    )


def add(club, name, text="A secret of the club.", **facts):
    content = Content(
        name=Text(fr=name, en=name), text=Text(fr=text, en=text), **{"kind": "spell"} | facts
    )
    return save_entry(
        club,
        slug=free_slug(name, rulebook_for(club)),
        game="confrontation",
        content=content,
        author=None,
        reason="From our cards",
        based_on=None,
    )
