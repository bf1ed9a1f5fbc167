from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = _("Players")

    def ready(self) -> None:
        from accounts import languages, signals

        user_logged_in.connect(languages.adopt_chosen_language)
        user_logged_out.connect(signals.revoke_signed_out_session)
