import pytest

URL = "/api/v1/confrontation/odds"


def test_a_shift_to_the_left_makes_a_test_harder(client):
    answer = client.get(URL, {"dice": 2, "value": 6, "difficulty": 5, "shift": -1}).json()
    assert answer == {"target": 5, "at_least": pytest.approx([1, 5 / 9, 1 / 9])}


def test_a_six_can_add_a_die(client):
    answer = client.get(URL, {"dice": 2, "value": 0, "difficulty": 4, "sixes": "true"}).json()
    # Two successes need anything but no 6 at all, or one 6 whose extra die fails.
    assert answer["at_least"] == pytest.approx([1, 11 / 36, 1 - 25 / 36 - 2 * 25 / 216])


@pytest.mark.parametrize(("value", "target", "chance"), [(12, 1, 1), (0, 7, 0)])
def test_the_outer_columns_are_certain_or_impossible(client, value, target, chance):
    answer = client.get(URL, {"dice": 100, "value": value, "difficulty": 6}).json()
    assert answer == {"target": target, "at_least": [1] + [chance] * 100}


@pytest.mark.parametrize("dice", [0, 101, "many", ""])
def test_a_bad_number_of_dice_is_refused_by_name(client, dice):
    answer = client.get(URL, {"dice": dice, "value": 5, "difficulty": 5})
    assert answer.status_code == 422
    assert "dice" in answer.content.decode()
