"""One table, with a phone for each language."""

import re
from functools import cache

from django.utils import translation
from playwright.sync_api import expect

from config.languages import OFFERED, SOURCE
from tests.browser.steps import button, connected, expect_status
from tests.support.catalogues import MARKUP, catalogue, forms

BROWSERS = {"ar": "ar-EG", "de": "de-AT", "zh-hans": "zh-CN"}  # as they really ask
NAMES = {"ar": "ليلى", "zh-hans": "小明"}
LATIN_WORD = re.compile(r"[A-Za-zÀ-ÿ]{2,}")
# Closed dialogs and what only a screen reader gets count too. Names, and what declares its own language, do not.
ALL_WORDS = """() => {
    const page = document.body.cloneNode(true);
    for (const other of page.querySelectorAll("script, noscript, code, kbd, [translate=no], [lang]")) other.remove();
    const labels = ["aria-label", "title", "placeholder", "alt", "hx-confirm", "data-says", "data-call"];
    const texts = [...page.querySelectorAll("*")].flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
        ...labels.map((name) => element.getAttribute(name)),
    ]);
    return [document.title, ...texts.filter((text) => text && text.trim())];
}"""
UNHEARD = "Bots read only English and Spanish. Use “Say…”."


def words_in(texts):
    return {word.lower() for text in texts for word in LATIN_WORD.findall(MARKUP.sub(" ", text))}


@cache
def vocabulary(language):
    return words_in(text for entry in catalogue(language) for text in forms(entry))


@cache
def english_phrases(language):
    """Those that its catalogue words otherwise. Single words would do for Arabic, but German shares too many."""
    entries = catalogue(language)
    own = "\n".join(text for entry in entries for text in forms(entry))
    pieces = {piece.strip() for entry in entries for piece in MARKUP.split(entry.msgid)}
    return {piece for piece in pieces if len(LATIN_WORD.findall(piece)) > 1 and piece not in own}


class Phone:
    def __init__(self, page, language):
        self.page, self.language, self.read = page, language, set()

    def says(self, english):
        with translation.override(self.language):
            return translation.gettext(english)

    def button(self, english):
        return button(self.page, self.says(english))

    def look(self):
        self.read |= set(self.page.evaluate(ALL_WORDS))

    def english(self, names):
        strange = words_in(self.read) - vocabulary(self.language) - words_in(names)
        everything = "\n".join(self.read)
        return sorted(strange) + sorted(phrase for phrase in english_phrases(self.language) if phrase in everything)


def test_both_games_are_played_at_one_table_in_every_language_at_once(server, visit, director):
    code = director.open_table("bear-rush", 1)
    phones = {"Ann": Phone(*director.phones(visit, code, "Ann"), SOURCE)}
    for language in list(OFFERED)[1:]:
        phone = Phone(visit(server, f"/t/{code}/", phone=True, locale=BROWSERS.get(language, language)), language)
        expect(phone.page.locator("html")).to_have_attribute("lang", language)
        phone.look()
        name = NAMES.get(language, OFFERED[language].names[0])
        phone.page.get_by_label(phone.says("Your name")).fill(name)
        phone.button("Take a seat").click()
        connected(phone.page)
        phones[name] = phone

    def everyone_sees(selector):
        for phone in phones.values():
            expect(phone.page.locator(selector).first).to_be_attached()
            phone.look()

    everyone_sees("#table[data-status=open]")
    director.start(code)
    for name in director.ask(code, "[names[seat] for seat in state.order]"):
        phones[name].button("Roll").click()
        expect(phones[name].button("Roll")).to_be_disabled()
        phones[name].look()
    director.play_until(code, "state.over")
    everyone_sees("#table[data-status=finished]")

    director.turn_to(code, "bear-game")
    phones["Ann"].button("Add a hard bot").click()
    everyone_sees(f"#lobby-seats li:nth-child({len(phones) + 1})")
    director.start(code)
    everyone_sees("#bg-face")
    for phone in phones.values():
        phone.button("I know my role").click()
    everyone_sees("#bg-sayings")
    for phone in phones.values():
        hint = phone.page.get_by_text(phone.says(UNHEARD))
        expect(hint).to_have_count(0 if phone.language in ("en", "es") else 1)
        phone.button("Say…").click()
        phone.page.locator(".bg-sheet button[name=target]:visible").first.click()
    for phone in phones.values():
        for name in phones:
            expect(phone.page.locator("#chat .bg-said", has_text=name).first).to_be_attached()
        phone.look()
    director.play_until(code, "state.phase == 'vote'")
    everyone_sees("#panel [data-on-board]")
    director.play_until(code, "state.phase == 'bears' or state.outcome")
    everyone_sees("#stage [data-night], #table[data-status=finished]")
    director.play_until(code, "state.outcome")
    for phone in phones.values():
        expect_status(phone.page, "finished")
        phone.look()

    names = [code, *director.ask(code, "names")]
    met = {phone.language: phone.english(names) for phone in phones.values() if phone.language != SOURCE}
    assert met == {language: [] for language in met}
    phones["Ann"].language = "de"
    assert "Game log" in phones["Ann"].english(names), "English would have been noticed"


def test_the_menu_switches_language_in_mid_game_and_the_hint_stays_dismissed(server, visit, director):
    code = director.open_table("bear-game", 4, bots=1)
    director.start(code)
    director.play_until(code, "state.phase == 'discussion'")
    phone = Phone(*director.phones(visit, code, "Ann"), SOURCE)

    def switch_to(language):
        for label in ("Menu", "Language and reading"):
            phone.button(label).click()
        button(phone.page, OFFERED[language].name).click()
        phone.language = language
        expect(phone.page.locator("html")).to_have_attribute("lang", language)
        expect(phone.button("Say…")).to_be_visible()
        return connected(phone.page).get_by_text(phone.says(UNHEARD))

    expect(switch_to("ar")).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("dir", "rtl")
    expect(phone.page.get_by_text(phone.says("This translation is machine-made."))).to_be_attached()
    button(phone.page.locator("#understood"), phone.says("Dismiss this hint")).click()
    hint = switch_to("de")
    expect(hint).to_be_attached()
    expect(hint).to_be_hidden()
