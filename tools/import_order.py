"""Check that the book reads forwards: a numbered notebook imports only from lower numbers."""

import ast
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE = "graces_nb"


def _code(notebook: Path) -> list[str]:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def _module(notebook: Path) -> str | None:
    found = re.search(r"(?m)^#\| *default_exp:? +(\S+)", "\n".join(_code(notebook)))
    return f"{PACKAGE}.{found[1]}" if found else None


def _imports(notebook: Path) -> Iterator[str]:
    """Yield every dotted name imported anywhere in the notebook, inside functions too."""
    for source in _code(notebook):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def violations(folder: Path) -> list[str]:
    """List the imports that reach a later notebook, or the top level, which hides the order."""
    notebooks = sorted(folder.glob("[0-9]*.ipynb"))
    homes = {module: path for path in notebooks if (module := _module(path))}
    found = []
    for notebook in notebooks:
        for name in sorted(set(_imports(notebook))):
            if not name.startswith(f"{PACKAGE}.") or name == f"{PACKAGE}.__version__":
                continue
            home = homes.get(name) or homes.get(name.rpartition(".")[0])
            if home is None:
                found.append(f"{notebook} imports {name}: import it from its own module")
            elif home >= notebook:
                found.append(f"{notebook} imports {name} from {home}, which is not earlier")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(violations(Path("nbs"))) or 0)
