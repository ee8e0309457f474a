"""The real settings, kept away from the player's own data."""

import atexit
import os
import shutil
import tempfile

from gamehub.catalogs import compile_french

os.environ["GAMEHUB_DATA_DIR"] = tempfile.mkdtemp(prefix="gamehub-tests-")
atexit.register(shutil.rmtree, os.environ["GAMEHUB_DATA_DIR"], ignore_errors=True)
compile_french()

from gamehub.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
