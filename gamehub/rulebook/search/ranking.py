"""What a query means, and which entries answer it best.

Each typed word must be found somewhere in an entry, and counts for more in its name than in its
text. On top of that, a query that is a whole name outweighs any sum of words.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from tantivy import Occur, Query

from gamehub.rulebook.search.documents import SCHEMA, Wording, run_together
from gamehub.rulebook.search.spelling import Vocabulary, typos_allowed
from gamehub.rulebook.search.words import (
    SHORTHAND,
    STOP_WORDS,
    SYNONYMS,
    bag,
    beginning,
    significant,
    singular,
    stems,
    words_of,
)

MOST_WORDS = 12

FIELD_WEIGHTS = {"name": 6.0, "alias": 4.0, "facts": 2.0, "text": 1.0}
SAME_WORD, SAME_FAMILY, SAME_BEGINNING, SAME_MEANING = 1.0, 0.8, 0.6, 0.5

EXACT_NAME = 10_000
EXACT_ALIAS = 4_000
NAME_WORDS = 2_000
ALIAS_WORDS = 1_000
MISSPELT_NAME = 500
NAME_START = 200
NAME_AND_ONE_WORD = 60
INITIALS = 20
FACTION = 15
NAME_AND_A_STRAY_WORD = 10


@dataclass(frozen=True)
class Word:
    """One word of a query: the most likely spelling, and every term that stands for it."""

    spelling: str
    terms: dict[str, float]

    @classmethod
    def of(cls, *spellings: str) -> "Word":
        synonyms = SYNONYMS.get(singular(spellings[0])) or SYNONYMS.get(spellings[0], [])
        terms = {stem: SAME_MEANING for synonym in synonyms for stem in stems(synonym)}
        for spelling in spellings:
            terms[beginning(spelling)] = SAME_BEGINNING
            terms |= dict.fromkeys(stems(spelling), SAME_FAMILY)
            terms[spelling] = SAME_WORD
        return cls(spellings[0], terms)

    def query(self) -> Query:
        return Query.disjunction_max_query(
            [
                Query.boost_query(Query.term_query(SCHEMA, field, term, "freq"), weight * closeness)
                for field, weight in FIELD_WEIGHTS.items()
                for term, closeness in self.terms.items()
            ],
            tie_breaker=0.05,
        )


@dataclass(frozen=True)
class Meaning:
    words: list[Word]
    names: dict[str, float]
    """Keys that make an entry a result by themselves."""
    bonuses: dict[str, float]
    """Keys that only lift an entry that is a result already."""

    @property
    def terms(self) -> frozenset[str]:
        return frozenset(term for word in self.words for term in word.terms)

    def query(self, least: int | None = None) -> Query:
        """Entries with all the words, or with at least so many of them."""
        occur = Occur.Should if least else Occur.Must
        clauses = [(occur, word.query()) for word in self.words]
        by_words = Query.boolean_query(clauses, minimum_number_should_match=least)
        lifted = Query.boolean_query([(Occur.Must, by_words), *_keys(self.bonuses)])
        return Query.boolean_query([(Occur.Should, lifted), *_keys(self.names)])


def _keys(scores: dict[str, float]) -> Iterator[tuple[Occur, Query]]:
    for key, score in scores.items():
        term = Query.term_query(SCHEMA, "key", key, "basic")
        yield Occur.Should, Query.const_score_query(term, score)


class Interpreter:
    """Reads queries against the words and names of one rulebook."""

    def __init__(self, entries: list[Wording]) -> None:
        names = [name for entry in entries for name in entry.names + entry.aliases]
        # Words of names come first, so that a typo is corrected towards a name.
        words = dict.fromkeys(chain(*names, *(entry.facts + entry.text for entry in entries)))
        self.words = Vocabulary(words)
        self.names = Vocabulary(run_together(name) for name in names)
        self.initials = {letters for entry in entries for letters in entry.initials()}
        self.stems = {stem for word in words for stem in stems(word)}

    def read(self, text: str) -> Meaning | None:
        typed = words_of(text)[:MOST_WORDS]
        if not typed:
            return None
        distinct = dict.fromkeys(significant(self._rejoined(typed)))
        words = [word for each in distinct for word in self._word(each)]
        spellings = [word.spelling for word in words]
        whole = run_together(typed)
        names: dict[str, float] = {
            f"name:{whole}": EXACT_NAME,
            f"alias:{whole}": EXACT_ALIAS,
            f"words:{bag(spellings)}": NAME_WORDS,
            f"alias-words:{bag(spellings)}": ALIAS_WORDS,
            f"start:{whole}": NAME_START,
            f"initials:{whole}": INITIALS,
        }
        if self._may_be_misspelt(typed):
            for name in self.names.near(whole, typos_allowed(whole) + len(whole) // 16):
                names |= dict.fromkeys((f"name:{name}", f"alias:{name}"), MISSPELT_NAME)
        # "socle minotaure" and "coût retraite" name an entry, and say what is wanted of it.
        shorter = (spellings[:n] + spellings[n + 1 :] for n in range(len(spellings)))
        named = [f"{key}:{bag(rest)}" for rest in shorter for key in ("words", "alias-words")]
        # "does poison stack" wants Poison, even if its text answers in other words.
        names = dict.fromkeys(named, NAME_AND_A_STRAY_WORD) | names
        bonuses = {f"faction:{singular(word)}": float(FACTION) for word in spellings}
        return Meaning(words, names, bonuses | dict.fromkeys(named, NAME_AND_ONE_WORD))

    def _may_be_misspelt(self, typed: list[str]) -> bool:
        """Among several words a typo can make another real word, as in "force du loin"."""
        if self.names.has_beginning(run_together(typed)):
            return False
        return len(typed) > 1 or not self._is_known(typed[0])

    def _is_known(self, word: str) -> bool:
        return self.words.has_beginning(word) or not self.stems.isdisjoint(stems(word))

    def _rejoined(self, typed: list[str]) -> list[str]:
        """Mend a word that a stray space cut in two."""
        words = typed[:1]
        for word in typed[1:]:
            both_stand = all(half in self.words for half in (words[-1], word))
            if words[-1] + word in self.words and not both_stand:
                words[-1] += word
            else:
                words.append(word)
        return words

    def _word(self, word: str) -> list[Word]:
        if word in SHORTHAND:
            return [Word.of(word, SHORTHAND[word])]
        typos = typos_allowed(word)
        if word in SYNONYMS or self.words.has_beginning(word):
            return [Word.of(word)]
        if word not in self.initials and (guesses := self.words.shortened_to(word)):
            return [Word.of(*guesses, word)]
        if not typos:
            return [Word.of(word)]
        if guesses := self.words.sounding_like(word) + self.words.near(word, 1):
            return [Word.of(*guesses, word)]
        if self._is_known(word):
            return [Word.of(word)]
        if parts := [part for part in self.words.split(word) if part not in STOP_WORDS]:
            return [Word.of(part) for part in parts]
        guesses = self.words.near(word, typos)
        if not guesses and len(word) > 4:
            guesses = self.words.near_beginning(word)
        return [Word.of(*guesses, word)]
