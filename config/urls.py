from django.contrib import admin
from django.urls import include, path

from config.ops import monitoring

handler400 = "config.ops.wrong_address.bad_request"
handler500 = "config.ops.unavailable.server_error"

urlpatterns = [
    path("healthz", monitoring.healthz, name="healthz"),
    path("metrics", monitoring.metrics, name="metrics"),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("games.urls")),
]
