import secrets
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


def new_key() -> str:
    """The secret part of a private link."""
    return secrets.token_urlsafe(18)


class Player(AbstractBaseUser):
    """A guest is a player with no username and no password."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    username = models.CharField(max_length=40, unique=True, null=True, blank=True)
    name = models.CharField(max_length=120, blank=True)
    restore_key = models.CharField(max_length=40, unique=True, default=new_key)
    recovery_hash = models.CharField(max_length=128, blank=True)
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
    invitation_key = models.CharField(
        max_length=40, unique=True, null=True, blank=True, default=new_key
    )
    """None while the invitation is revoked."""
    is_published = models.BooleanField(default=False)
    """Whether anyone with the link may read its rules. Its lists and games stay closed."""
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("hub:club", args=[self.pk])


class Role(models.TextChoices):
    """Each may do all that those after it may."""

    OWNER = "owner", _("Owner")
    EDITOR = "editor", _("Editor")
    MEMBER = "member", _("Member")


class Membership(models.Model):
    club = models.ForeignKey(Club, on_delete=models.CASCADE, related_name="memberships")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role, default=Role.MEMBER)
    is_current = models.BooleanField(default=False)
    """Whether this is the club whose rules the player reads and plays with."""
    joined_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["joined_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="a_player_joins_a_club_once"),
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(is_current=True),
                name="a_player_has_one_current_club",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"

    def holds(self, role: str) -> bool:
        return Role.values.index(self.role) <= Role.values.index(role)

    @property
    def can_edit(self) -> bool:
        return self.holds(Role.EDITOR)

    @property
    def is_owner(self) -> bool:
        return self.holds(Role.OWNER)
