import hashlib
import hmac
from collections import Counter
from itertools import permutations, product

from games.rules.chance import SeededChance, commitment, mix_seed, pick, roll, shuffled
from tests.rules.scripted import Scripted


def draws(seed, step):
    chance = SeededChance(seed, step)
    return [chance.randrange(10**9) for _ in range(3)]


def test_a_draw_can_be_checked_with_nothing_but_hmac():
    digests = [hmac.new(b"seed", f"7:{index}".encode(), "sha256").hexdigest() for index in range(3)]
    assert draws(b"seed", 7) == [int(digest, 16) % 10**9 for digest in digests]


def test_draws_differ_by_seed_step_and_position():
    assert len({*draws(b"a", 1), *draws(b"a", 2), *draws(b"b", 1)}) == 9


def test_a_seeded_die_is_even():
    faces = Counter(roll(SeededChance(b"seed", step), 6) for step in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in faces.values()) < 20.5  # chi-squared at p = 0.001


def test_the_commitment_is_the_secrets_sha256():
    assert commitment("secret") == hashlib.sha256(b"secret").hexdigest()


def test_the_secret_and_every_contribution_in_its_place_change_the_seed():
    inputs = [("s", ["a", "b"]), ("t", ["a", "b"]), ("s", ["b", "a"]), ("s", ["a", "c"]), ("s", ["ab", ""])]
    assert len({mix_seed(*each) for each in inputs}) == len(inputs)


def test_every_order_comes_from_exactly_one_run_of_draws():
    orders = [tuple(shuffled(Scripted(*faces), "abc")) for faces in product((1, 2, 3), (1, 2), (1,))]
    assert sorted(orders) == sorted(permutations("abc"))


def test_pick_reaches_every_option():
    assert [pick(Scripted(face), "abc") for face in (1, 2, 3)] == ["a", "b", "c"]
