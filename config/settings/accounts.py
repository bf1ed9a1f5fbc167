"""Signing up, signing in and mail."""

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
ACCOUNT_MIDDLEWARE = ["allauth.account.middleware.AccountMiddleware"]
