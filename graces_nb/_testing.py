"""Helpers for the checks in the notebooks. They are not public, and may change."""

import io
import logging
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest import mock
from xml.etree import ElementTree

import numpy as np
import pandas as pd

import graces_nb

if TYPE_CHECKING:
    from graces_nb import Dataset, Study


@contextmanager
def refused(
    *phrases: str, error: type[BaseException] = ValueError, show: bool = True
) -> Iterator[None]:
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


class FakeTerminal(io.StringIO):
    """A stream that passes for a terminal, so that progress bars are written to it."""

    def isatty(self) -> bool:
        """Claim to be one."""
        return True


def skip(reason: str) -> None:
    """Say that a check did not run, and have `make test` count it."""
    print(f"Skipped: {reason}")
    if log := os.environ.get("GRACES_SKIP_LOG"):
        with open(log, "a", encoding="utf-8") as file:
            file.write(f"{reason}\n")


def at_hand(*names: str) -> list[str]:
    """Return the named data sets that need no download, and count each other one as a skip."""
    from graces_nb.data.example_data import find_dataset

    found = [name for name in names if find_dataset(name)]
    for name in names:
        if name not in found:
            skip(f"the data set {name} is not in GRACES_DATA or the cache")
    return found


def files_at_hand(*names: str) -> list[Path]:
    """Return the paths of some files under GRACES_DATA, or none and a skip if any is absent."""
    root = os.environ.get("GRACES_DATA")
    paths = [min(Path(root).rglob(name), default=None) if root else None for name in names]
    if None in paths:
        skip(f"{names[paths.index(None)]} is not in GRACES_DATA")
        return []
    return [path for path in paths if path]


def python(code: str) -> str:
    """Run code in a fresh interpreter and return what it prints."""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def graces(
    arguments: str, folder: str | Path | None = None, status: int = 0
) -> subprocess.CompletedProcess[str]:
    """Run the `graces` command in a folder, check its exit status, and return the process."""
    command = [sys.executable, "-c", "from graces_nb.commands.cli import main; main()"]
    done = subprocess.run(
        [*command, *shlex.split(arguments)], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
    return done


def terminal(
    command: str, folder: str | Path = ".", status: int = 0, show: Sequence[str] = ("stdout",)
) -> subprocess.CompletedProcess[str]:
    """Run a `graces` command line in this process, which is quicker, and show it as typed."""
    from graces_nb.commands.cli import main

    streams, code = {"stdout": io.StringIO(), "stderr": io.StringIO()}, 0
    with (
        chdir(folder),
        redirect_stdout(streams["stdout"]),
        redirect_stderr(streams["stderr"]),
        mock.patch.object(sys, "argv", shlex.split(command.replace("\\\n", ""))),
    ):
        try:
            main()
        except SystemExit as stop:
            code = int(stop.code or 0)
    texts = {name: stream.getvalue() for name, stream in streams.items()}
    assert code == status, texts["stderr"]
    if show:
        print(f"$ {command}", *(texts[name].rstrip() for name in show if texts[name]), sep="\n")
    return subprocess.CompletedProcess(command, code, **texts)


def local_cluster() -> Any:
    """Start a Dask cluster of two worker processes on this computer, and return its client."""
    from distributed import Client

    return Client(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        silence_logs=logging.CRITICAL,
    )


FEATURES = [
    "$5 or $10",
    "_private",
    "<script>alert(1)</script>",
    "=1+1",
    "ENSG00000141510_transcript_1_retained_intron_isoform",
    "ENSG00000141510_transcript_2_retained_intron_isoform",
    r"$\undefined$",
    'β-actin & "{{ 7 * 7 }}"',
    "@SUM(A1)",
]
CLASSES = [
    "_other",
    "$low$ grade",
    "<b>bold</b>",
    "Adenocarcinoma of the lung, poorly differentiated",
    "Adenocarcinoma of the colon, well differentiated",
    "Diffuse large B-cell lymphoma",
    "Glioblastoma",
    "Melanoma",
    "Ovarian serous carcinoma",
    "Renal clear cell carcinoma",
]


def awkward_classes(n_classes: int = 10) -> "Dataset":
    """Make eight samples a class, with names that are long or look like markup."""
    rng = np.random.default_rng(0)
    codes = np.repeat(np.arange(n_classes), 8)
    X = rng.normal(size=(len(codes), 80))
    X[:, :9] += 0.9 * rng.normal(size=(n_classes, 9))[codes]
    y = pd.Series(
        pd.Categorical.from_codes(codes, pd.Index(CLASSES[:n_classes])), name="<i>kind</i>"
    )
    names = [*FEATURES, *(f"gene{j}" for j in range(9, 80))]
    return graces_nb.Dataset(pd.DataFrame(X, columns=names), y, name="<u>awkward</u> names")


def planted(outcome: str, n_samples: int = 80, designed: bool = False) -> "Dataset":
    """Make a set of 60 features, whose first three decide an outcome of this kind."""
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(n_samples, 60))).add_prefix("gene")
    signal = X.iloc[:, :3] @ [1.2, -1, 0.8]
    noisy = signal + rng.normal(size=n_samples)
    event = np.ceil(30 * rng.exponential(size=n_samples) * np.exp(-signal / 1.5))
    end = rng.integers(12, 72, n_samples)
    y = {
        "classes": pd.Series(
            pd.Categorical(np.where(noisy > 0, "case", "control"), ["control", "case"])
        ),
        "continuous": (55 + 6 * noisy).rename("age"),
        "survival": pd.DataFrame({"time": np.minimum(event, end), "event": event <= end}),
    }
    design = None
    if designed:
        X.iloc[:3, 1] = np.nan
        design = graces_nb.Design(
            np.arange(n_samples) // 2,
            batch=np.resize(["plate 1", "plate 1", "plate 2", "plate 2"], n_samples),
            covariates=pd.DataFrame(
                {"dose": X.gene2 + X.gene3, "sex": rng.choice([*"FM"], len(X))}
            ),
            keep=["gene9"],
            exclude=["gene8"],
            blocks=np.repeat(["mrna", "protein"], [40, 20]),
        )
    return graces_nb.Dataset(X, y[outcome], design=design, name=f"planted {outcome}")


def quick_study(data: "Dataset", selector: Any, **settings: Any) -> "Study":
    """Run the smallest study that has every part but the permutations."""
    least = {"n_folds": 3, "n_repeats": 1, "n_subsamples": 5, "n_permutations": 0, "compare": []}
    settings = {**least, "n_random_panels": 2, **settings}
    return graces_nb.discover(data, selector, n_jobs=1, progress=False, **settings)


def texts(plot: Callable[..., Any], *arguments: Any, **options: Any) -> list[str]:
    """Draw a figure as SVG, and return the pieces of text in it."""
    from graces_nb.plots.style import as_svg

    svg = ElementTree.fromstring(as_svg(plot, *arguments, **options))
    return ["".join(element.itertext()) for element in svg.iterfind(".//{*}text")]


_START = Path.cwd()


def work_in(name: str) -> None:
    """Move to the folder `output/NAME` beside the notebook, however often this is run."""
    (folder := _START / "output" / name).mkdir(parents=True, exist_ok=True)
    os.chdir(folder)


ILL = np.tile([0, 1], 40)
STATUS = np.where(ILL, "ill", "healthy")


def example_file(name: str, added: dict[str, object], seed: int = 0, **columns: object) -> None:
    """Write 80 samples: some columns about them, and 200 noisy genes with `added` to a few."""
    samples = pd.Index([f"S{100 * seed + i}" for i in range(80)], name="sample")
    genes = [*added, *(f"g{j}" for j in range(200 - len(added)))]
    X = pd.DataFrame(np.random.default_rng(seed).normal(size=(80, 200)), samples, genes)
    X[list(added)] += pd.DataFrame(added, samples)
    pd.DataFrame(columns, samples).join(X.round(3)).to_csv(name)
