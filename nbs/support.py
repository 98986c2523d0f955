"""Helpers for the checks in the notebooks. They are no part of the package."""

import os
import shlex
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def refused(*phrases, error=ValueError, show=True):
    """Expect the block to raise `error` with each phrase in its message, and show the message."""
    try:
        yield
    except error as caught:
        for phrase in phrases:
            assert phrase in str(caught), f"{phrase!r} is not in {str(caught)!r}"
        if show:
            print(f"{type(caught).__name__}: {caught}")
    else:
        raise AssertionError(f"No {error.__name__} was raised")


def skip(reason):
    """Say that a check did not run, and have `make test` count it."""
    print(f"Skipped: {reason}")
    if log := os.environ.get("GRACES_SKIP_LOG"):
        with open(log, "a", encoding="utf-8") as file:
            file.write(f"{reason}\n")


def at_hand(*names):
    """Return the named data sets that need no download, and count each other one as a skip."""
    from graces_nb.data.named import find_dataset

    found = [name for name in names if find_dataset(name)]
    for name in names:
        if name not in found:
            skip(f"the data set {name} is not in GRACES_DATA or the cache")
    return found


def python(code):
    """Run code in a fresh interpreter and return what it prints."""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def graces(arguments, folder=None, status=0):
    """Run the `graces` command in a folder, check its exit status, and return the process."""
    command = [sys.executable, "-c", "from graces_nb.cli import main; main()"]
    done = subprocess.run(
        [*command, *shlex.split(arguments)], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
    return done
