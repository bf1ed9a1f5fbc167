"""The parts of django-allauth that the site uses, under allauth's own names, and the site's account pages."""

from allauth.account import views as allauth
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from accounts import views
from accounts.decorators import account_required, guest_as_anonymous, needs_reset_links

account_patterns = [
    path("", RedirectView.as_view(pattern_name="account_settings"), name="accounts"),
    path("signup/", guest_as_anonymous(views.SignUpView.as_view()), name="account_signup"),
    path("login/", guest_as_anonymous(allauth.login), name="account_login"),
    path("logout/", views.sign_out, name="account_logout"),
    path("password/change/", account_required(allauth.password_change), name="account_change_password"),
    # allauth sends an account with no password here.
    path("password/set/", RedirectView.as_view(pattern_name="account_reset_password"), name="account_set_password"),
    path(
        "password/reset/",
        needs_reset_links(guest_as_anonymous(views.ResetRequestView.as_view())),
        name="account_reset_password",
    ),
    path("password/reset/done/", needs_reset_links(views.reset_requested), name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]{1,13})-(?P<key>[0-9A-Za-z-]+)/$",
        guest_as_anonymous(allauth.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
    path("settings/", views.account_settings, name="account_settings"),
    path("email/", views.change_email, name="account_email"),
    path("delete/", views.delete_account, name="account_delete"),
    path("home-screen/", views.open_from_home_screen, name="home_screen"),
    path("language/", views.set_language, name="set_language"),
    path("reading/", views.set_reading_aid, name="set_reading_aid"),
]

urlpatterns = [path("accounts/", include(account_patterns))]
