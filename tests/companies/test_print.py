import re

from tests.companies.builder import Builder


def printed_rules(visitor, **fields):
    builder = Builder(visitor(), **fields)
    _, _, rules = builder.client.get(builder.url + "print/").text.partition("paper-rules")
    return re.findall(r"<h3>(.*)</h3>", rules)


def test_the_sheet_holds_just_the_rules_that_the_company_uses(visitor):
    mage = {"name": "Mage", "attributes": [{"name": "meteores"}, {"name": "Boule de feu"}]}
    units = [{"name": "Gardes", "incarnates": [mage]}]
    assert printed_rules(visitor, units=units) == ["Don du griffon", "Météores"]


def test_a_summon_brings_the_summon_rule_and_a_house_its_own(visitor):
    mage = {"name": "Mage", "attributes": [{"name": "Armée des morts"}]}
    fields = {"faction": "belier", "units": [{"name": "Zombies", "incarnates": [mage]}]}
    assert printed_rules(visitor, **fields) == ["Armée des morts", "Summons"]
    assert "Maison Brisis" in printed_rules(visitor, subfaction="maison Brisis", **fields)


def test_health_boxes_count_the_extra_point(visitor):
    riders = {"name": "Cavaliers", "type": "cavalry", "rank": 2, "count": 3}
    builder = Builder(visitor(), units=[riders | {"profile": {"health": 2}}])
    assert builder.client.get(builder.url + "print/").text.count("<i></i>") == 9
