import asyncio
import threading

import pytest
from django.http import HttpResponse
from django.urls import path

from config.patches.abandoned_requests import FinishingHandler
from config.patches.requests import Handler

at_work, may_finish, finished = threading.Event(), threading.Event(), []


def slow_view(request):
    at_work.set()
    may_finish.wait(20)
    return HttpResponse()


def middleware(get_response):
    def after_the_view(request):
        response = get_response(request)
        finished.append(request.method)
        return response

    return after_the_view


urlpatterns = [path("", slow_view)]


async def hang_up_on(handler, method):
    messages = [{"type": "http.request"}]

    async def receive():
        if messages:
            return messages.pop()
        await asyncio.to_thread(at_work.wait, 20)
        asyncio.get_running_loop().call_later(0.1, may_finish.set)
        return {"type": "http.disconnect"}

    await handler({"type": "http", "method": method, "path": "/", "headers": []}, receive, asyncio.Queue().put)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize("handler", [Handler, FinishingHandler])
def test_only_with_the_patch_does_middleware_finish_a_request_whose_sender_has_gone(settings, handler, method):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, [f"{__name__}.middleware"]
    for state in (at_work, may_finish, finished):
        state.clear()
    asyncio.run(hang_up_on(handler(), method))
    assert finished == ([method] if handler is FinishingHandler else [])
