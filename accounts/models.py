from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    display_name = models.CharField(_("display name"), max_length=96)
    avatar = models.CharField(_("avatar"), max_length=16, default="fox")
    is_guest = models.BooleanField(_("guest"), default=False)
