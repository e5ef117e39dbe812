"""System programs that some tests need."""

import os
import shutil

import pytest


def require(*programs):
    """Skip the test on a machine that lacks a program; in CI, which installs them all, fail instead."""
    missing = ", ".join(name for name in programs if not shutil.which(name))
    if missing:
        (pytest.fail if os.environ.get("CUBITOS_REQUIRE_PROGRAMS") else pytest.skip)(f"needs {missing}")
