from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub.games.starting import start_demo
from rules.registry import GAMES
from rules.views import Sheet
from tests.games.phones import Phone

ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=8)
    | st.sampled_from(["u1", "a", "\0", "\ud800", "1e400", 2**70]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


class NoSuchSheet(Sheet):
    template = "unknown"


@pytest.fixture(params=GAMES)
def phone(request, visitor):
    client = visitor()
    return Phone(client, start_demo(slug=request.param, player=client.player, language="en").id)


def fields_for(model):
    names = [name for name in model.model_fields if name != "type"]
    return st.dictionaries(st.sampled_from(names or ["unit"]), ANYTHING, max_size=3)


@settings(max_examples=150)
@given(data=st.data())
def test_no_command_gives_a_server_error(phone, data):
    types = phone.seat.game.engine.command_types
    kind = data.draw(st.sampled_from([*types, "undo", "deploy"]))
    shared = st.dictionaries(st.sampled_from(["entry", "company", "company_id"]), ANYTHING)
    fields = data.draw(fields_for(types[kind]) if kind in types else shared)
    assert phone.send(kind, **fields | {"id": str(uuid4())}).status_code < 500


@settings(max_examples=60)
@given(data=st.data())
def test_no_query_of_a_sheet_gives_a_server_error(phone, data):
    sheet = data.draw(st.sampled_from([*phone.seat.game.engine.sheets, NoSuchSheet]))
    query = {name: ascii(value).strip("'") for name, value in data.draw(fields_for(sheet)).items()}
    address = f"{phone.url}sheets/{sheet.template}/"
    assert phone.client.get(address, query, headers={"HX-Request": "true"}).status_code < 500
