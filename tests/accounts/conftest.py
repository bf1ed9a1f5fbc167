import pytest

from accounts import signals
from accounts.models import User

PASSWORD = "honey-in-the-hollow"


@pytest.fixture
def ann(db):
    return User.objects.create_user("ann", "ann@example.com", PASSWORD, display_name="Ann")


@pytest.fixture
def guest(db, client):
    """A guest who is signed in on `client`."""
    user = User(display_name="Brave Fern", is_guest=True, avatar="owl")
    user.set_unusable_password()
    user.save()
    client.force_login(user)
    return user


@pytest.fixture
def heard():
    """What each account signal carried, by name, with users as the pk that they had when it was sent."""
    log = {name: [] for name in ("guest_merging", "account_deleting", "profile_changed", "access_revoked")}
    names = {getattr(signals, name): name for name in log}

    def listen(signal, sender, **kwargs):
        assert sender is User
        log[names[signal]].append({key: getattr(value, "pk", value) for key, value in kwargs.items()})

    for signal in names:
        signal.connect(listen)
    yield log
    for signal in names:
        signal.disconnect(listen)


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def signed_in_as(client):
    return client.get("/accounts/settings/").wsgi_request.user.pk


def sign_in(client, login="ann", password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": login, "password": password}, **extra)


def sign_up(client, **fields):
    return client.post("/accounts/signup/", {"username": "bo", "password1": PASSWORD, "password2": PASSWORD, **fields})
