"""What the apps above this one need to hear about a player. Each is sent with `player`."""

from django.dispatch import Signal

signed_out = Signal()
"""One or more of their devices are no longer signed in."""

being_deleted = Signal()
"""Sent inside the transaction that deletes them, while their rows are still there."""

leaving_club = Signal()
"""Sent with `club` too, inside the transaction that ends their membership."""
