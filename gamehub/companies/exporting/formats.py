"""The formats in which a company leaves Gamehub."""

from collections.abc import Callable
from dataclasses import dataclass

from gamehub.companies.exporting import posts
from gamehub.companies.exporting.spreadsheets import as_csv
from rules.companies import Company
from rules.entries import Rulebook
from rules.registry import GAMES
from rules.wording import Language

Writer = Callable[[Company, Rulebook, Language], bytes]


@dataclass(frozen=True)
class Format:
    extension: str
    content_type: str
    write: Writer


def _post(style: Callable[[posts.Post], str]) -> Writer:
    def write(company: Company, rulebook: Rulebook, language: Language) -> bytes:
        return style(posts.post_of(_completed(company, rulebook), rulebook, language)).encode()

    return write


def _csv(company: Company, rulebook: Rulebook, language: Language) -> bytes:
    return as_csv(_completed(company, rulebook), language)


def _completed(company: Company, rulebook: Rulebook) -> Company:
    """A reader of the post has no rulebook to tell them that Météores is a spell."""
    company = company.model_copy(deep=True)
    if complete := GAMES[company.game].layout.complete:
        complete(company, rulebook)
    return company


def _json(company: Company, rulebook: Rulebook, language: Language) -> bytes:
    return company.model_dump_json(indent=2).encode() + b"\n"


FORMATS = {
    "text": Format("txt", "text/plain; charset=utf-8", _post(posts.as_text)),
    "markdown": Format("md", "text/markdown; charset=utf-8", _post(posts.as_markdown)),
    "bbcode": Format("bbcode.txt", "text/plain; charset=utf-8", _post(posts.as_bbcode)),
    "csv": Format("csv", "text/csv; charset=utf-8", _csv),
    "json": Format("json", "application/json", _json),
}
