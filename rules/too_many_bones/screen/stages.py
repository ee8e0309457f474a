"""The card that says what to do now, in each phase but a turn."""

from collections.abc import Iterator
from typing import ClassVar

from rules.entries import Rulebook
from rules.fields import Model
from rules.too_many_bones.agenda import offered
from rules.too_many_bones.commands.corrections import STAT_NAMES, StatName
from rules.too_many_bones.counters import triggers_in_play
from rules.too_many_bones.gearlocs import gearloc_entries
from rules.too_many_bones.meter import open_ties
from rules.too_many_bones.prompts import Prompt
from rules.too_many_bones.queue import queue_points, waiting_chip
from rules.too_many_bones.screen.parts import StackedChip, Token, Training, training
from rules.too_many_bones.state import Adventure, Battle, Outcome, Phase
from rules.too_many_bones.units import Unit
from rules.views import Region
from rules.wording import Text

NEEDS_A_DIE = {"heal", "buff", "defend", "damage", "true-damage", "poison"}


class Offer(Model):
    """A prompt, with the buttons that answer it."""

    prompt: Prompt
    subjects: list[Token]
    amounts: list[int]
    """Empty when there is no die to read."""


def offers(state: Adventure, rulebook: Rulebook) -> list[Offer]:
    return [
        Offer(
            prompt=prompt,
            subjects=[Token.of(state.unit(unit_id)) for unit_id in prompt.subjects],
            amounts=_amounts(state, prompt),
        )
        for prompt in offered(state, rulebook)
    ]


def _amounts(state: Adventure, prompt: Prompt) -> list[int]:
    if prompt.does is None or prompt.does.amount or prompt.does.type not in NEEDS_A_DIE:
        return []
    if prompt.does.type == "defend":
        return sorted(set(filter(None, state.options.defence_faces)))
    return [1, 2, 3, 4, 5, 6]


class Question(Model):
    """A number that is asked for when it is first needed."""

    label: Text | str
    stat: StatName | None = None
    counter: str | None = None
    answers: list[int]
    answer: int | None = None


def _ask(stat: StatName, lowest: int, answer: int | None = None) -> Question:
    answers = list(range(lowest, lowest + 6))
    if answer is not None and answer not in answers:
        answers[-1] = answer
    return Question(label=STAT_NAMES[stat], stat=stat, answers=answers, answer=answer)


def _unknown_stats(rulebook: Rulebook, gearloc: Unit) -> Iterator[Question]:
    if not gearloc.max_health:
        yield _ask("max_health", 3)
    deeds = {t.does.type for t in triggers_in_play(rulebook, gearloc) if t.does}
    if gearloc.defence is None and "half-defence" in deeds:
        yield _ask("defence", 0)
    for gauge in gearloc.gauges:
        if gauge.value is None:
            yield Question(label=gauge.name, counter=gauge.name, answers=[1, 2, 3, 4, 5, 6])


class Recruit(Model):
    name: str
    unit: str | None
    """Its id, once it is in the party."""


class Camper(Region):
    template: ClassVar[str] = "camper"
    id: str
    name: str
    health: int
    max_health: int
    questions: list[Question]
    training: list[Training]


class Camp(Region):
    template: ClassVar[str] = "camp"
    day: int
    recruits: list[Recruit]
    party: list[Camper]
    record: list[Battle]


def camp(state: Adventure, rulebook: Rulebook) -> Camp:
    chosen = {gearloc.entry: gearloc.id for gearloc in state.gearlocs}
    party = [
        Camper(
            id=gearloc.id,
            name=gearloc.name,
            health=gearloc.health,
            max_health=gearloc.max_health,
            questions=list(_unknown_stats(rulebook, gearloc)),
            training=training(rulebook, gearloc),
        )
        for gearloc in state.gearlocs
    ]
    recruits = [Recruit(name=e.name.en, unit=chosen.get(e.slug)) for e in gearloc_entries(rulebook)]
    return Camp(day=state.day, recruits=recruits, party=party, record=state.record)


class Queue(Region):
    template: ClassVar[str] = "queue"
    gearlocs: int
    day: int
    change: int
    points: int
    chips: list[StackedChip]
    offers: list[Offer]


def queue(state: Adventure, rulebook: Rulebook) -> Queue:
    return Queue(
        gearlocs=len(state.gearlocs),
        day=state.day,
        change=state.queue_change,
        points=queue_points(state),
        chips=[StackedChip.of(chip) for chip in state.queue],
        offers=offers(state, rulebook),
    )


class Roller(Model):
    unit: Token
    questions: list[Question]


class Tie(Model):
    first: Token
    second: Token


class Setup(Region):
    template: ClassVar[str] = "setup"
    rollers: list[Roller]
    ties: list[Tie]


def setup(state: Adventure, rulebook: Rulebook) -> Setup:
    rollers = [
        Roller(
            unit=Token.of(gearloc),
            questions=[
                *_unknown_stats(rulebook, gearloc),
                _ask("initiative", 1, gearloc.initiative),
            ],
        )
        for gearloc in state.gearlocs
    ]
    ties = [Tie(first=Token.of(one), second=Token.of(other)) for one, other in open_ties(state)]
    return Setup(rollers=rollers, ties=ties)


class Interval(Region):
    """The start of the battle, or the end of a round."""

    template: ClassVar[str] = "interval"
    phase: Phase
    round: int
    offers: list[Offer]
    waiting: StackedChip | None


def interval(state: Adventure, rulebook: Rulebook) -> Interval:
    chip = waiting_chip(state)
    return Interval(
        phase=state.phase,
        round=state.round,
        offers=offers(state, rulebook),
        waiting=StackedChip.of(chip) if chip else None,
    )


class Result(Region):
    template: ClassVar[str] = "result"
    battle: Battle | None
    record: list[Battle]
    adventure: Outcome | None


def result(state: Adventure, rulebook: Rulebook) -> Result:
    last = state.record[-1] if state.record else None
    return Result(battle=last, record=state.record, adventure=state.outcome)
