from xml.etree import ElementTree

from accounts.avatars import AVATARS
from config.ops import hatted_avatars
from config.patches import static_files
from games.models.hats import HATS, face_of
from games.presenters.art import art_url


def test_every_avatar_has_a_picture_in_every_hat():
    pictures = dict(hatted_avatars.draw(static_files._sources()))
    wanted = {art_url(face_of(animal, hat)) for animal in AVATARS for hat in HATS}
    assert {f"/static/{name}" for name in pictures} == wanted
    assert len({ElementTree.canonicalize(picture) for picture in pictures.values()}) == len(AVATARS) * len(HATS)
