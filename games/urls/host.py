from django.urls import path

from games.admin.host.site import host_site

urlpatterns = [path("host/", host_site.urls)]
