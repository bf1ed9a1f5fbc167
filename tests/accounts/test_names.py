from itertools import combinations

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.names import MAX_KEY_LENGTH, clean_name, has_visible_text, look_alike, name_key, random_name

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize("name", ["Ann", "José", "李雷", "مريم", "हिन्दी", FAMILY, "<b>x</b>", "=1+1", "x" * 24, "Bear"])
def test_any_script_is_welcome(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "name", ["علی\u200c\u0646\u0698\u0627\u062f", "ശ്രീകുമാര്\u200d", "🏳\ufe0f\u200d🌈", "🏴\U000e0067\U000e0062\U000e007f"]
)
def test_joiners_and_emoji_sequences_are_kept(name):
    assert clean_name(name) == name


def test_spacing_and_accents_are_tidied():
    assert clean_name("  Jose\u0301 \t Luis\r\n") == "José Luis"


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("blank", ["", " \t\u00a0\u3000"]),
        ("invisible", ["\u200b", "\u3164", "\u2800 \u2800", "\ufe0f\u200d", "\u0301"]),
        ("control", ["a\x00", "a\x1b[0m", "\u202eAnn", "A\u2067nn", "a\ud800"]),
        ("too_long", ["x" * 25, "a" + "\u0301\u0316" * 100_000]),
        ("reserved", ["Narrator", " NARRADORA ", "El narrador", "N.a.r.r.a.t.o.r", "Narr\u0430tor", "Nárra\u200btor"]),
        ("control", ["Ann\u200f", "\u200eAnn", "A\u061cnn", "Ann\u206e"]),
        ("reserved", ["N\u0430rr\u03b1\u03c4or", "Ad\u043cin", "\u13aadmin", "Narrat\u0585r", "Adm1n", "Adrnin"]),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(code, names):
    for name in names:
        with pytest.raises(ValidationError) as refusal:
            clean_name(name)
        assert refusal.value.code == code, ascii(name)


def test_text_is_visible_when_anything_in_it_draws():
    assert all(map(has_visible_text, ["a", "\u200b.", "\u2801", FAMILY, "\U0001fae9"]))
    assert not any(map(has_visible_text, ["", " \n", "\u200b", "\u2800", "\u3164\u200f", "\u0301\x00", "\U0001d159"]))


@pytest.mark.parametrize("twin", ["ann ", "ANN", "A\u200bnn", "\uff21nn", "Ann\u3164", "Ann \u200e"])
def test_twins_share_a_key(twin):
    assert name_key(twin) == name_key("Ann")


@pytest.mark.parametrize(
    ("name", "twins"),
    [
        ("Anna", ["\u0410nna", "\u0430nn\u0430", "\u0391\u039d\u039d\u0391", "\u13aanna", "A\u200bnna", "anna"]),
        ("Bill", ["BiII", "Bi11", "\u0412\u0456ll"]),
        ("Bob", ["B0b", "\u0412\u041e\u0412", "B\u0585b"]),
        ("Zoë", ["Zo\u0451"]),
        ("كريم", ["\u06a9\u0631\u06cc\u0645"]),
        ("カナ", ["\u529b\u30ca"]),
    ],
)
def test_look_alikes_are_one_name(name, twins):
    assert [twin for twin in twins if not (look_alike(name, twin) and look_alike(twin, name))] == []


def test_honest_names_in_any_script_are_told_apart():
    names = """Ian Lan Ali All Ila Lia Amie Arnie Ana Aná Anna Анна Άννα Boba Вова Вера Вика Ника Нина Үміт Уміт
        ליאן ליאו ثريا پريا بہار بھار حسن حسين ดาว คาว ตาว ชัย ซัย 악기 아끼 민수 민서 土方 士方 李雷 李蕾
        ゆき ゆぎ राम रमा
        മിന മീന 🦊 🦉 👍🏻 👍🏿""".split()  # noqa: RUF001, SIM905
    assert [pair for pair in combinations(names, 2) if look_alike(*pair)] == []
    assert [clean_name(name) for name in names] == names


def test_different_names_keep_different_keys():
    assert len({name_key(name) for name in ["Ana", "Aná", "An a", "🦊", "🦉"]}) == 5


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=30))
def test_an_accepted_name_is_stable_and_has_a_key(raw):
    try:
        name = clean_name(raw)
    except ValidationError:
        return
    assert clean_name(name) == name
    assert 0 < len(name_key(name)) <= MAX_KEY_LENGTH


def test_random_names_are_valid_and_varied():
    names = {random_name() for _ in range(200)}
    assert len(names) > 100
    assert all(clean_name(name) == name for name in names)
