import pytest

from bot.pictures.names import drawable


@pytest.mark.parametrize("name", ["Ștefan Żółć", "Дмитрий", "Νίκος", "Nguyễn (2)", "Long…", ":-)"])
def test_a_name_that_the_font_has_is_kept(name):
    assert drawable(name, "Seat 1") == name


@pytest.mark.parametrize(
    "name",
    [
        "Kuba 🔥",
        "🔥Kuba🇵🇱",
        "𝓚𝓾𝓫𝓪",
        "𝕂𝕦𝕓𝕒",
        "Ｋｕｂａ",
        "Ⓚⓤⓑⓐ",
        "Kuba (山田)",
        "\u202eKuba\n",
        "Kuba שרה",
    ],
)
def test_decoration_is_dropped(name):
    assert drawable(name, "Seat 1") == "Kuba"


def test_boxed_and_small_capitals_are_read_as_letters():
    assert drawable("🅺🆄🅱🅰") == drawable("🅚🅤🅑🅐") == "KUBA"
    assert drawable("ᴋᴜʙᴀ ꞯ") == "ᴋᴜʙᴀ Q"


def test_marks_join_their_letter_or_go():
    assert drawable("Zoe\u0308 K\u0336\u0353\u035b") == "Zoë K"


@pytest.mark.parametrize(
    "name", ["山田太郎", "محمد", "שרה", "🔥", "山田-太郎", "\u3164", "\u2800", ""]
)
def test_a_name_with_nothing_to_draw_has_a_stand_in(name):
    assert drawable(name, "Seat 1") == "Seat 1"
