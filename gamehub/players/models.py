import secrets
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


def new_key() -> str:
    """The secret part of a private link."""
    return secrets.token_urlsafe(18)


class Player(AbstractBaseUser):
    """A guest is a player with no username and no password."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    username = models.CharField(max_length=40, unique=True, null=True, blank=True)
    name = models.CharField(max_length=120, blank=True)
    restore_key = models.CharField(max_length=40, unique=True, default=new_key)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = BaseUserManager["Player"]()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name or self.username or str(self.id)

    @property
    def is_guest(self) -> bool:
        return self.username is None


class Club(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=120)
    table_options = models.JSONField(default=dict, blank=True)
    """By game slug, the options that the club's games start with."""
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
