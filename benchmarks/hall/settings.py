"""The real settings, with the floor's two routes in front of the real ones."""

from gamehub.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.hall.floor"
