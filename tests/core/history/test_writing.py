import pytest
import tomli_w

from core.history.writing import as_table


@pytest.mark.parametrize(
    "fields",
    [
        {"actions": ["d dh p1 ????Ks", "p1 f"], "hand": 3, "_salts": ["0a:Ks"], "_hashes": ["0a"]},
        {"actions": ['p1 f # "why"\\', "p2 f # żal\n"]},
        {"antes": [1, 2], "seats": [True], "starting_stacks": [1, 0.5]},
        {"actions": [], "_salts": [1], "_hashes": "0a"},
        {"players": ["\nactions = []\n"], "actions": ["p1 f"], "more": {"actions": []}},
    ],
)
def test_a_hand_is_written_as_the_toml_library_would_write_it(fields):
    assert as_table(7, fields) == tomli_w.dumps({"7": fields}) + "\n"
