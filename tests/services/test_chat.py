import pytest

from accounts.limits import LimitReached
from games.models import ChatMessage, Player, Report
from games.services.lobby import hosting
from games.services.match import chat, mentions
from tests.support.tables import person, refused


def test_a_message_sent_twice_is_said_once(party):
    table = party()
    for _ in range(2):
        chat.say(table.code, table.host.pk, " Hello\r\n\x00there ", "table", "same key")
    assert [message.text for message in ChatMessage.objects.all()] == ["Hello there"]


@pytest.mark.parametrize(("text", "code"), [(" \n", "empty_message"), ("x" * 501, "long_message")])
def test_an_empty_or_long_message_is_refused(party, text, code):
    table = party()
    with refused(table, code):
        table.say(table.host, text)


def test_chat_is_rate_limited(party, settings):
    table = party()
    for _ in range(settings.RATE_LIMITS["chat"][0]):
        table.say(table.host, "x" * 500)
    with pytest.raises(LimitReached):
        table.say(table.host, "one more")


@pytest.mark.parametrize("text", ["<b>x</b>", "{{ 7 }}", "%(name)s"])
def test_names_and_messages_stay_text(party, text):
    table = party(people=[person(text)]).start()
    table.say(table.host, text)
    table.move(table.host, "roll")
    page = table.page(table.host)
    escaped = text.replace("<", "&lt;").replace(">", "&gt;")
    assert page["chat"].count(escaped) >= 2
    assert escaped in page["log"]
    assert "<b>x" not in "".join(page.values())


def test_mentions_find_names_whatever_the_case_or_accents():
    players = [Player(seat=seat, name=name) for seat, name in enumerate(["Ann", "Ann Lee", "José", "Jo", "熊"])]
    assert mentions.mentioned_seats("@ann lee and @JOSE, not @Joan or Ann; @熊だ @jose", players) == (1, 2, 4)


def test_the_vote_is_called_with_the_names_that_came_up(party):
    table = party("bear-game", people=5).start().reach("discussion")
    table.say(table.host, "I wonder about @dee")
    assert table.reach("vote").state.named == (3,)


@pytest.fixture
def day_two(party):
    """One player was voted out and another killed in the night."""
    table = party("bear-game", people=9, bears=2).start()
    table.ghost, table.victim = [user for user in table.with_role("human") if user != table.host][:2]
    table.watcher = table.join(person("Watcher"), "spectator")
    table.vote_out(table.ghost)
    bear = table.with_role("bear")[0]
    with refused(table, "silence"):
        table.say(bear, "psst")
    table.move(bear, "point", target=table.player(table.victim).seat)
    return table.reach("discussion")


def test_the_nights_victim_cannot_reach_the_living_at_dawn(day_two):
    with refused(day_two, "audience_changed"):
        day_two.say(day_two.victim, "It was Ben!", "table")


def test_each_audience_hears_only_what_is_meant_for_it(day_two):
    day_two.say(day_two.host, "from-the-living")
    day_two.say(day_two.ghost, "from-a-ghost", "ghosts")
    day_two.say(day_two.watcher, "from-a-watcher", "spectators")

    def heard(user, **options):
        page = "".join(day_two.page(user, **options).values())
        return [text for text in ("from-the-living", "from-a-ghost", "from-a-watcher") if text in page]

    assert heard(day_two.host) == heard(day_two.ghost, screen=True) == ["from-the-living"]
    assert heard(day_two.victim) == ["from-the-living", "from-a-ghost"]
    assert heard(day_two.watcher) == ["from-the-living", "from-a-watcher"]
    for user, channel in [(day_two.host, "ghosts"), (day_two.watcher, "table")]:
        with refused(day_two, "audience_changed"):
            day_two.say(user, "wrong door", channel)


def test_a_message_is_reported_only_by_those_who_heard_it(day_two):
    day_two.say(day_two.ghost, "rude", "ghosts")
    token = ChatMessage.objects.get().token
    with refused(day_two, "no_such_message"):
        chat.report(day_two.code, day_two.host.pk, token)
    for _ in range(2):
        chat.report(day_two.code, day_two.victim.pk, token)
    report = Report.objects.get()
    assert (report.text, report.author, report.match) == ("rude", day_two.ghost, day_two.match)


def test_a_mute_is_announced_and_spares_statements_and_final_words(party):
    table = party("bear-game", people=5).start().reach("discussion")
    ben = table.users[1]
    hosting.set_muted(table.code, table.host.pk, 2, True)
    assert 'The host muted <bdi translate="no">Ben</bdi>.' in table.page(table.users[2])["log"]
    with refused(table, "muted"):
        table.say(ben, "but")
    table.move(ben, "accuse", target=0)
    table.reach("vote").move(table.host, "vote", target=1)
    table.reach("final_words").say(ben, "my last words")
    with refused(table, "silence"):
        table.say(table.host, "interrupting")
    assert "my last words" in table.page(table.host)["chat"]


@pytest.mark.parametrize("text", ["\u200b", "\u2800 \u2800", "\u3164\ufe0f"])
def test_a_message_that_draws_nothing_is_refused(party, text):
    table = party()
    with refused(table, "empty_message"):
        table.say(table.host, text)
