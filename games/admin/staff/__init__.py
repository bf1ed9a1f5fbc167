"""The games' part of the site admin. Users and bans are in accounts.admin."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin.staff import matches, reports, store, tables

admin.site.site_header = admin.site.site_title = _("Site admin")
admin.site.index_title = _("Overview")

__all__ = ["matches", "reports", "store", "tables"]
