import asyncio

from asgiref.sync import sync_to_async
from django.utils import translation
from django.utils.translation import trans_real

import config.asgi  # noqa: F401
from config.patches import active_language


def test_django_keeps_the_language_where_it_is_told():
    with translation.override("es"):
        assert active_language.Active().value is trans_real.translation("es")
        assert translation.gettext("Close") == "Cerrar"
    translation.deactivate()
    assert translation.gettext("Close") == "Close"


async def test_each_task_has_its_own_language_and_takes_it_to_a_thread():
    both_chose = asyncio.Barrier(2)

    async def speak(language):
        with translation.override(language):
            await both_chose.wait()
            return await sync_to_async(translation.gettext)("Close")

    assert await asyncio.gather(speak("es"), speak("en")) == ["Cerrar", "Close"]
