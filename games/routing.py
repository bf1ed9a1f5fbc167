from django.urls import re_path

from games.consumers import TableConsumer

websocket_urlpatterns = [re_path(r"^t/(?P<code>[0-9A-Z]{1,16})/socket/$", TableConsumer.as_asgi())]
