from django.urls import path

from games.views import alerts

urlpatterns = [
    path("alerts/", alerts.settings_page, name="alert_settings"),
    path("alerts/browser/", alerts.browser, name="alert_browser"),
    path("alerts/mail/", alerts.choose_mail, name="alert_mail"),
    path("alerts/confirm/<str:token>/", alerts.confirm_mail, name="alert_mail_confirm"),
    path("alerts/stop/<str:token>/", alerts.stop_mail, name="alert_mail_stop"),
    path("notifier.js", alerts.worker, name="alert_worker"),
]
