import random
import time
from pathlib import Path

import pytest

from config.languages import OFFERED
from games.hearing.bear_game import QUESTION, Role, Topic, hear
from games.hearing.bear_game.line import LANGUAGES
from games.hearing.contract import MAX_LINE_LENGTH
from games.models.chat import MAX_MESSAGE_LENGTH
from games.rules.bear_game.record import Saying

TABLES = {
    "english": ("Sam", "Ann", "Bo", "Marcus", "Priya", "Kimberly", "Theo"),
    "spanish": ("Sam", "Ana", "José", "Lucía", "Iñaki", "Francisco"),
}
SPANISH_ROLES = {
    Role.GURU: "gurú",
    Role.HEALER: "sanador",
    Role.TWINS: "gemelo",
    Role.ELDER: "anciano",
    Role.RANGER: "guardabosques",
    Role.TRACKER: "rastreador",
    Role.BEEKEEPER: "apicultor",
    Role.POACHER: "furtivo",
    Role.PRANKSTER: "bromista",
}


def heard(text, names, speaker=0):
    def written(each):
        target, about = (seat is not None and names[seat] for seat in (each.target, each.about))
        return " ".join(filter(None, (each.kind, target, each.topic, about, each.finding)))

    return ", ".join(map(written, hear(text, speaker, names)))


@pytest.mark.parametrize("language", TABLES)
def test_each_example_is_heard_as_its_file_says(language):
    lines = Path(__file__).with_name(f"{language}.txt").read_text(encoding="utf-8").splitlines()
    examples = [line.partition(" => ") for line in lines if line and not line.startswith("#")]
    assert len(examples) > 80
    got = [(text, heard(text, TABLES[language]), wanted) for text, _, wanted in examples]
    assert [f"{text}: {found!r}, not {wanted!r}" for text, found, wanted in got if found != wanted] == []


@pytest.mark.parametrize("text", ["Ben ist nicht sus", "Ben 不sus", "Ben ليس sus"])
def test_a_denial_in_another_language_never_becomes_an_accusation(text):
    assert heard(text, ["Sam", "Ben"]) == ""
    assert heard("Nix is sus", ["Sam", "Nix"]) == "accuse Nix"


def test_a_name_is_heard_only_where_it_is_used_as_one():
    _, *tables = Path(__file__).with_name("namesakes.txt").read_text(encoding="utf-8").split("\n\n# ")
    got = [
        (text, heard(text, ["Sam", *names.split(", ")]), wanted)
        for names, *lines in map(str.splitlines, tables)
        for text, _, wanted in (line.partition(" => ") for line in lines)
    ]
    assert len(got) > 100
    assert [f"{text}: {found!r}, not {wanted!r}" for text, found, wanted in got if found != wanted] == []


@pytest.mark.parametrize(
    ("language", "as_a_name", "as_a_word"),
    [("en", "i think {} is sus", "my {} is weird"), ("es", "creo que {} es un oso", "mi {} es raro")],
)
def test_every_name_that_the_site_suggests_is_known_to_be_a_word_too(language, as_a_name, as_a_word):
    for name in OFFERED[language].names:
        assert heard(as_a_name.format(name.lower()), ["Sam", name]) == f"accuse {name}"
        assert heard(as_a_word.format(name.lower()), ["Sam", name]) == ""


@pytest.mark.parametrize(
    ("others", "text", "wanted"),
    [
        (["Happy Fern", "Lucky Fern"], "happy fern is a bear", "accuse Happy Fern"),
        (["Happy Fern", "Lucky Fern"], "vote luckyfern", "accuse Lucky Fern"),
        (["Happy Fern", "Lucky Fern"], "vote lukcy fern", "accuse Lucky Fern"),
        (["Happy Fern", "Lucky Fern"], "lucky is sus", "accuse Lucky Fern"),
        (["Happy Fern", "Lucky Fern"], "fern is sus", ""),
        (["Quick Moss"], "its moss", "accuse Quick Moss"),
        (["Quick Moss"], "everyone vote quick", ""),
        (["Quick Moss"], "quick is a bear", "accuse Quick Moss"),
        (["Ann", "Ann 2"], "vote ann 2", "accuse Ann 2"),
        (["Ann", "Anna"], "vote ann", "accuse Ann"),
        (["Daniel", "Danielle"], "vote dani", ""),
        (["José", "Jose"], "vote josé", "accuse José"),
        (["Mr. T", "O'Neil"], "mr. t and oneil are bears", "accuse Mr. T, accuse O'Neil"),
        (["xX_Shadow_Xx", "DarkKnight99"], "shadow and knight are sus", "accuse xX_Shadow_Xx, accuse DarkKnight99"),
        (["🦊", "Ann 🌸"], "🦊 is a bear, trust ann", "accuse 🦊, defend Ann 🌸"),
        (["❤️", "👩‍🚀"], "vote ❤ and 👩‍🚀", "accuse ❤️, accuse 👩‍🚀"),
        (["🐻", "Ann"], "ann is a 🐻", "accuse Ann"),
        (["🐻", "Ann"], "vote 🐻", "accuse 🐻"),
        (["小明", "Наташа"], "小明is a bear, наташа too", "accuse 小明, accuse Наташа"),
        (["محمد", "राम"], "vote محمد or राम", "accuse محمد, accuse राम"),
        (["Will", "Ann"], "i will vote ann", "accuse Ann"),
        (["Will", "Ann"], "i will vote will", "accuse Will"),
        (["Will", "Ann"], "will and ann are bears", "accuse Will, accuse Ann"),
        (["Bear", "Ann"], "ann is a bear", "accuse Ann"),
        (["Bear", "Ann"], "bear is a bear", "accuse Bear"),
        (["Bear", "Ann"], "it's a bear", ""),
        (["Me", "You"], "it's me", ""),
        (["Me", "You"], "vote @you", "accuse You"),
        (["Sage", "Blake"], "it's safe", ""),
        (["Sage", "Blake"], "its black", ""),
        (["(a+)+$", "\\"], "vote (a+)+$", "accuse (a+)+$"),
        (["Ann", "Bo"], "vote bo\b\bann", "accuse Ann"),
        (["", "Ann"], "vote ann", "accuse Ann"),
    ],
)
def test_names_of_every_kind(others, text, wanted):
    assert heard(text, ["Sam", *others]) == wanted


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize(
    ("language", "claims", "others"),
    [
        (
            "english",
            ["I am the {}", "{} here", "my role is {}", "as the {}, hello", "the real {} is me"],
            ["i was never the {}", "if i am the {}", "bo said i am the {}", "i am the {} jk", "the {} died"],
        ),
        (
            "spanish",
            ["soy el {}", "yo soy {}", "aquí el {}", "mi rol es {}", "el {} soy yo", "me tocó {}"],
            ["quiero ser el {}", "si soy el {}", "ana dice que soy el {}", "murió el {}"],
        ),
    ],
)
def test_every_role_is_claimed_in_the_same_ways(role, language, claims, others):
    word = {"english": role.removesuffix("s"), "spanish": SPANISH_ROLES[role]}[language]
    for line in claims:
        assert heard(line.format(word), TABLES[language]) == f"claim_{role}", line
    for line in others:
        assert heard(line.format(word), TABLES[language]) == "", line


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("Ranger", "hi, I'm Ranger", ""),
        ("Ranger", "Ranger here", ""),
        ("Ranger", "I'm the Ranger", "claim_ranger"),
        ("Mason", "im mason", ""),
        ("Elder", "Elder here, I am the elder", "claim_elder"),
        ("Honey", "I left honey for Ann", "claim_beekeeper Ann"),
        ("Alcalde", "soy Alcalde", ""),
        ("Alcalde", "soy el alcalde", "claim_elder"),
    ],
)
def test_giving_ones_own_name_claims_nothing(name, text, wanted):
    assert heard(text, [name, "Ann"]) == wanted


def test_a_speaker_with_no_seat_says_nothing_of_themselves():
    assert heard("i'm human, vote ann", ["Ann", "Bo"], speaker=None) == "accuse Ann"
    assert heard("why me, ann?", ["Ann", "Bo"], speaker=None) == "question Ann why"


def test_the_longest_line_of_the_chat_is_read_and_no_longer_one():
    line = "vote ann".rjust(MAX_MESSAGE_LENGTH, ".")
    assert heard(line, TABLES["english"]) == "accuse Ann"
    assert heard(f".{line}", TABLES["english"]) == ""


@pytest.mark.slow
def test_any_text_is_read_quickly_into_statements_of_the_right_shape():
    chance = random.Random(7)
    grammar = sorted(word for language in LANGUAGES for word in language.vocabulary)
    awkward = ["\ufdfa", "\u0301", "\u200d", "\ud800", "\0", "\n", "'", "@", "@1", ",", "?", "🐻", "a", "not", "and"]
    phrases = ["vote", "is sus", "why", "thoughts on", "i followed", "he left", "is my twin", "i left honey for"]

    def character():
        return chr(chance.choice([chance.randrange(0x250), chance.randrange(0x3100), chance.randrange(0x110000)]))

    def name():
        repeated = chance.choice(awkward) * chance.choice([1, 24])
        return chance.choice(["Ann", chance.choice(grammar), repeated, noise(24)])

    def noise(most):
        return "".join(character() for _ in range(chance.randint(1, most)))

    for language in TABLES.values():
        heard("why is ann a bear, y por qué votamos a ana", language)  # compiles the patterns
    slowest, statements = 0, 0
    for _ in range(200):
        names = [name() for _ in range(chance.randint(1, 20))]
        pool = [*chance.sample(grammar, 3), *chance.sample(awkward, 2), noise(40), *phrases, *names]
        pieces = chance.sample(pool, chance.randint(1, 8))
        text = chance.choice(["", " ", " ", ", "]).join(chance.choices(pieces, k=500))[:MAX_LINE_LENGTH]
        started = time.process_time()
        found = hear(text, 0, names)
        slowest = max(slowest, time.process_time() - started)
        statements += len(found)
        assert len(set(found)) == len(found)
        for each in found:
            assert each.kind in (Saying.ACCUSE, Saying.DEFEND, QUESTION, *(role.claim for role in Role))
            assert {each.target, each.about} <= {None, *range(len(names))}
            assert each.target is not None or each.kind not in (Saying.ACCUSE, Saying.DEFEND)
            assert each.target != 0 or each.kind in (Saying.DEFEND, Role.HEALER.claim)
            assert (each.topic is not None) == (each.kind == QUESTION)
            assert each.about is None or (each.topic in (Topic.WHY, Topic.OPINION) and each.about != each.target)
            assert each.topic != Topic.OPINION or each.about is not None
            assert each.topic != Topic.WHY or (each.target, each.about) != (None, None)
            assert each.topic != Topic.UNCLEAR or len(found) == 1
            assert each.finding is None or (each.kind == Role.TRACKER.claim and each.target is not None)
    assert statements > 10
    assert slowest < 0.5
