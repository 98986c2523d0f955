"""Edit, test and check the notebooks from a text-only terminal."""

import argparse
import atexit
import base64
import hashlib
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from importlib import import_module
from pathlib import Path

NBS, EDIT, PACKAGE = Path("nbs"), Path(".edit"), Path("graces_nb")
BAR = re.compile(r"(it/s|s/it)\]|\A\s*\r\s*\Z")
# Many notebooks need these, and importing them would take longer than most notebooks do.
SHARED_IMPORTS = [
    "nbdev.test",
    "matplotlib.figure",
    "pandas",
    "scipy.stats",
    "sklearn.ensemble",
    "sklearn.feature_selection",
    "torch._dynamo",  # its optimisers import this
    "torch_geometric.nn",
]
LARGE_PICTURE = 500_000  # characters
KERNEL = {"display_name": "python3", "language": "python", "name": "python3"}


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def _clean(notebook: Path) -> None:
    import_module("nbdev.clean").nbdev_clean(str(notebook))


def _notebooks(paths: list[Path]) -> list[Path]:
    """Return the notebooks that are named, or in the folders named, or else all."""
    found = [each for p in paths or [NBS] for each in (p.rglob("*.ipynb") if p.is_dir() else [p])]
    return sorted(p for p in found if not any(part[0] in "._" for part in p.parts))


def _draft(notebook: Path) -> Path:
    return EDIT / notebook.relative_to(NBS).with_suffix(".py")


def _stamp(notebook: Path) -> str:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    return hashlib.sha256(repr([cell["source"] for cell in cells]).encode()).hexdigest()


def open_(paths: list[Path]) -> None:
    """Write each notebook to .edit/ as percent-format text, with its cell ids."""
    import jupytext
    import nbformat

    for path in _notebooks(paths):
        notebook = nbformat.read(path, as_version=4)
        for cell in notebook.cells:
            cell.metadata = {"id": cell.id}
        notebook.metadata = {"jupytext": {"notebook_metadata_filter": "-all"}}
        _draft(path).parent.mkdir(parents=True, exist_ok=True)
        _draft(path).write_text(jupytext.writes(notebook, "py:percent"), encoding="utf-8")
        _draft(path).with_suffix(".base").write_text(_stamp(path))


def save(paths: list[Path]) -> None:
    """Write drafts back, keeping cell ids and the outputs of unchanged cells."""
    import jupytext
    import nbformat

    if not paths:
        sys.exit("Name the notebooks to save, e.g. nbs/03_method/01_graph.ipynb")
    for path in paths:
        base = _draft(path).with_suffix(".base")
        if path.exists() and (not base.exists() or base.read_text() != _stamp(path)):
            sys.exit(f"{path} changed after its draft was opened: open it again, redo the edit")
        old = nbformat.read(path, as_version=4).cells if path.exists() else []
        previous, seen = {cell.id: cell for cell in old}, set()
        notebook = jupytext.read(_draft(path), fmt="py:percent")
        for cell in notebook.cells:
            wanted = cell.metadata.get("id")
            cell.id = wanted if wanted and wanted not in seen else cell.id
            cell.metadata = {}
            seen.add(cell.id)
            before = previous.get(cell.id)
            if cell.cell_type == "code" and before and before.source == cell.source:
                cell.outputs = before.get("outputs", [])
        notebook.metadata = {"kernelspec": KERNEL}
        path.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, path)
    _run("ruff", "check", "--quiet", "--select", "I", "--fix-only", *paths)
    _run("ruff", "format", "--quiet", *paths)
    for path in paths:
        _clean(path)
        import_module("nbdev.doclinks").nbdev_export(str(path))
    open_(paths)


def _without_origin(message: object, category: type[Warning], *_: object, **__: object) -> str:
    """Format a warning for a stored output, in which a path and a line of code are noise."""
    return f"{category.__name__}: {message}\n"


def _start(path: Path, store: bool) -> int:
    """Fork a process that runs one notebook, and return its id."""
    if pid := os.fork():
        return pid
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.argv = ["nbdev-test", str(path), *["--save"] * store]  # a page may ask if it is stored
    sys.path[0], status = str(Path.cwd()), 1
    warnings.formatwarning = _without_origin
    try:
        import_module("nbdev.test").nbdev_test(str(path), save=store)
        status = 0
    except SystemExit:
        pass  # nbdev has reported the failure
    except BaseException:
        traceback.print_exc()
    finally:  # stop the notebook's workers as an interpreter would, but run none of our callers
        threading._shutdown()  # type: ignore[attr-defined]
        atexit._run_exitfuncs()
        sys.stderr.flush()
        os._exit(status)


def _execute(paths: list[Path], store: bool = False) -> None:
    """Run each notebook in a process of its own, on one thread, and count the results."""
    os.environ["OMP_NUM_THREADS"] = "1"
    waiting, results = _notebooks(paths), []
    if sys.platform == "linux" and len(waiting) > 2:  # elsewhere they may not survive a fork
        for name in SHARED_IMPORTS:
            with suppress(ImportError):
                import_module(name)
    descriptor, skips = tempfile.mkstemp()
    os.environ["GRACES_SKIP_LOG"] = skips
    running: dict[int, tuple[Path, float]] = {}
    while waiting or running:
        if waiting and len(running) < 2:
            path = waiting.pop(0)
            running[_start(path, store)] = path, time.perf_counter()
        elif (ended := os.wait())[0] in running:
            path, start = running.pop(ended[0])
            results.append(ended[1] == 0)
            seconds = time.perf_counter() - start
            print("PASS" if results[-1] else "FAIL", path, f"({seconds:.0f} s)", flush=True)
    with open(descriptor, encoding="utf-8") as file:
        skipped = file.read().splitlines()
    Path(skips).unlink()
    for reason, count in Counter(skipped).items():
        print(f"SKIP {count} x {reason}")
    print(f"{sum(results)} passed, {results.count(False)} failed, {len(skipped)} skipped")
    if not results or not all(results):
        sys.exit(1)


def test(paths: list[Path]) -> None:
    """Run the notebooks as tests."""
    _execute(paths)


def run(paths: list[Path]) -> None:
    """Run the notebooks and store their outputs, which the site shows."""
    try:
        _execute(paths, store=True)
    finally:
        for path in _notebooks(paths):
            _slim_outputs(path)
            _clean(path)


def _with_palette(png: str) -> str:
    """Reduce a picture, given in base 64, to 256 colours."""
    from PIL import Image

    file = io.BytesIO()
    picture = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(file, "png")
    return base64.b64encode(file.getvalue()).decode()


def _slim_outputs(path: Path) -> None:
    """Drop progress bars, and shrink large pictures."""
    import nbformat

    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [out for out in cell.outputs if not BAR.search(out.get("text", ""))]
            for data in (out.get("data", {}) for out in cell.outputs):
                if len(data.get("image/png", "")) > LARGE_PICTURE:
                    data["image/png"] = _with_palette(data["image/png"])
    nbformat.write(notebook, path)


def check(_: list[Path]) -> None:
    """Fail if cleaning or exporting changes a file, or a module has lost its notebook."""

    def digests() -> dict[Path, str]:
        files = [*_notebooks([]), *PACKAGE.rglob("*.py")]
        return {p: hashlib.sha256(p.read_bytes()).hexdigest() for p in files}

    before = digests()
    for module in PACKAGE.rglob("*.py"):
        if "# AUTOGENERATED! DO NOT EDIT!" in module.read_text(encoding="utf-8"):
            module.unlink()
    _run("nbdev-clean")
    _run("nbdev-export")
    stale = sorted({path for path, _ in before.items() ^ digests().items()})
    for path in stale:
        print("was out of date:", path)
    sys.exit(bool(stale))


def cover(paths: list[Path]) -> None:
    """Measure coverage by running the notebooks' checks against the exported modules."""
    import nbformat

    _run("coverage", "erase")
    for path in _notebooks(paths):
        notebook, module = nbformat.read(path, as_version=4), None
        for cell in notebook.cells:
            lines = [line for line in cell.source.splitlines() if line.startswith("#|")]
            for name, *values in (line[2:].replace(":", " ").split() for line in lines):
                if name == "default_exp":
                    module = f"{PACKAGE}.{values[0]}"
                elif name in {"export", "exports", "exporti"} and cell.cell_type == "code":
                    cell.source = (
                        f"import {module} as _m\n"
                        "globals().update({k: v for k, v in vars(_m).items() if k[:2] != '__'})"
                    )
        with tempfile.NamedTemporaryFile("w", suffix=".ipynb", dir=path.parent) as copy:
            nbformat.write(notebook, copy.name)
            _run("coverage", "run", "-p", Path(sys.executable).with_name("nbdev-test"), copy.name)
    _run("coverage", "combine", "--quiet")
    _run("coverage", "report", "--show-missing")


if __name__ == "__main__":
    verbs = {"open": open_, "save": save, "test": test, "run": run, "check": check, "cover": cover}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verb", choices=verbs)
    parser.add_argument("notebooks", nargs="*", type=Path)
    arguments = parser.parse_args()
    # Use this interpreter's tools and this checkout's package, whatever is active or installed.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ["PYTHONPATH"] = str(Path.cwd())
    verbs[arguments.verb](arguments.notebooks)
