"""Names for bots, and for guests who have not chosen one."""

import itertools
import secrets
import unicodedata
from collections.abc import Iterable, Iterator

from django.utils.translation import get_language
from rapidfuzz.distance import Levenshtein

# One word of at most seven letters. No animals, which would contradict the avatar, and no common first names.
_WORDS = {
    "en": """
        Acorn Almond Amble Apple Apricot Arrow Aspen Bagel Bamboo Barley Biscuit Bramble Breeze Button Cactus Cedar
        Cinder Clover Cocoa Comet Crumpet Damson Denim Dewdrop Domino Doodle Drizzle Dusk Echo Eclair Elm Ember Endive
        Epic Fable Fennel Fiddle Fig Flint Frost Fudge Gadget Garlic Geyser Gizmo Glacier Gravy Gumdrop Haiku Hammock
        Harvest Hiccup Hickory Hopper Icicle Igloo Indigo Inkpot Island Jam Jelly Jigsaw Jingle Jumble Juniper Kayak
        Kazoo Kelp Kettle Kiwi Knot Lagoon Lantern Lemon Lentil Lichen Lotus Mango Maple Meadow Mitten Moss Muffin
        Mustard Nacho Nectar Nettle Nimbus Noodle Nutmeg Oak Oatmeal Oboe Onion Orbit Origami Pancake Papaya Pebble
        Pickle Plum Popcorn Pretzel Quartz Quest Quiche Quill Radish Raisin Rhubarb Ripple Rocket Rumba Saffron Sesame
        Sleet Sorbet Spruce Squash Syrup Taco Tango Teacup Thistle Toffee Tulip Twig Ukulele Umber Unison Upbeat Utopia
        Vanilla Velvet Vine Violin Volcano Waffle Walnut Wasabi Whisk Widget Wobble Yam Yarn Yeti Yodel Yogurt Yucca
        Zephyr Zest Zigzag Zinc Zipper Zodiac
    """,
    "es": """
        Abeto Acelga Alubia Anís Arroz Avena Azafrán Bambú Batido Bellota Bombón Botón Brisa Buñuelo Cacao Canela Cedro
        Churro Ciruela Cometa Cuarzo Dátil Dedal Diábolo Dominó Dulce Duna Eclipse Eco Encina Eneldo Espiga Estepa
        Faro Fideo Flan Fogata Fresa Frijol Galleta Géiser Girasol Globo Gofre Granizo Guinda Haba Hamaca Helecho Hielo
        Higo Hongo Iglú Imán Índigo Invento Isla Jabón Jalea Jazmín Jícama Jota Junco Karaoke Kayak Kéfir Kilo Kiwi
        Laguna Laurel Lenteja Limón Loto Lucero Mango Maraca Melón Menta Miga Mochila Musgo Nabo Naranja Néctar Níspero
        Nogal Nube Oasis Oboe Olmo Ópalo Orégano Otoño Papaya Pepino Pimpón Piña Polen Pomelo Puerro Quena Queso Quinoa
        Quiosco Rábano Rayo Regaliz Risco Roble Rumba Salsa Sandía Sésamo Sirope Sorbete Surco Taco Tambor Tetera
        Tomillo Trébol Tulipán Turrón Ukelele Umbral Urano Utopía Uva Vals Vapor Velero Violín Volcán Yate Yema Yeti
        Yogur Yuca Zafiro Zarza Zigzag Zoco Zueco Zumo
    """,
}
NAMES = {language: tuple(words.split()) for language, words in _WORDS.items()}

FAR_APART = 4  # edits; a greater distance makes two names no easier to tell apart


def suggested_names(beside: Iterable[str] = ()) -> Iterator[str]:
    """Endless names in the active language, beginning with those least like the names that they will stand beside."""
    words = {_plain(word) for name in beside for word in name.split()}
    initials = {word[:1] for word in words}

    def likeness(name: str) -> tuple[bool, int]:
        plain = _plain(name)
        distance = min((Levenshtein.distance(plain, word) for word in words), default=FAR_APART)
        return plain[0] in initials or distance < FAR_APART - 1, -min(distance, FAR_APART)

    names = list(NAMES.get((get_language() or "")[:2], NAMES["en"]))
    secrets.SystemRandom().shuffle(names)
    names.sort(key=likeness)
    yield from names
    for number in itertools.count(2):
        yield from (f"{name} {number}" for name in names)


def _plain(word: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(char))
