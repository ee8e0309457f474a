"""What must hold for the shipped entries of every game."""

import re
from collections import Counter

from rules.shipped import shipped_rulebook, shipped_versions
from rules.wording import LANGUAGES

LINK = re.compile(r"\[\[([^\]|]+)(?:\|[^\]]+)?\]\]")


def linked_in(text):
    return set(LINK.findall(text))


def test_no_two_entries_share_a_slug():
    layers = Counter((version.slug, version.layer) for version in shipped_versions())
    games = Counter(slug for slug, _ in {(v.slug, v.game) for v in shipped_versions()})
    assert [key for key, count in (layers + games).items() if count > 1] == []


def test_every_link_leads_to_an_entry_of_the_same_game():
    games = {slug: rule.game for slug, rule in shipped_rulebook().items()}
    broken = [
        (version.slug, target)
        for version in shipped_versions()
        for words in (version.text, *version.readings)
        for target in {*version.links, *linked_in(words.fr), *linked_in(words.en)}
        if games.get(target) != version.game
    ]
    assert broken == []


def test_both_languages_link_to_the_same_entries():
    assert [
        version.slug
        for version in shipped_versions()
        if linked_in(version.text.fr) != linked_in(version.text.en)
    ] == []


def test_every_version_has_a_name_and_a_text_in_both_languages():
    assert [
        (version.slug, language)
        for version in shipped_versions()
        for language in LANGUAGES
        if not (version.name.read(language).strip() and version.text.read(language).strip())
    ] == []


def test_a_house_version_over_an_official_one_says_what_changed():
    official = {version.slug for version in shipped_versions() if version.layer == "official"}
    assert [
        rule.slug
        for rule in shipped_rulebook().values()
        if rule.layer == "house" and rule.slug in official and rule.change is None
    ] == []
