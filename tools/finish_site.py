"""Finish the built site: it asks nothing of other computers, and its search finds the manual."""

import json
import re
from pathlib import Path

# Quarto loads these from the web on every page with HTML output, in case that output is a widget.
WIDGET_SCRIPTS = re.compile(
    r'<script src="https://[^"]*/(?:jquery|require)\.min\.js"[^>]*></script>'
    r"|<script[^>]*>define\('jquery'[^<]*</script>"
)
SEARCH_OPTIONS = "const kFuseIndexOptions = {"


def drop_widget_scripts(site: Path) -> None:
    """Take out the scripts that no page needs, since our HTML outputs are tables."""
    for page in site.rglob("*.html"):
        page.write_text(WIDGET_SCRIPTS.sub("", page.read_text(encoding="utf-8")), encoding="utf-8")


def index_manual_first(site: Path) -> None:
    """Let the source's pages be found by their titles alone."""
    path = site / "search.json"
    entries = json.loads(path.read_text(encoding="utf-8"))
    inside = [entry for entry in entries if entry["crumbs"][0] == "Inside the package"]
    titles = [e | {"text": ""} for e in inside if "#" not in e["href"]]
    path.write_text(json.dumps([e for e in entries if e not in inside] + titles), encoding="utf-8")


def search_by_words(site: Path) -> None:
    """Match each word of a query, where Quarto would look for the whole phrase."""
    path = site / "site_libs/quarto-search/quarto-search.js"
    before, found, after = path.read_text(encoding="utf-8").partition(SEARCH_OPTIONS)
    if not found:
        raise SystemExit(f"{path} has changed: it no longer holds {SEARCH_OPTIONS!r}.")
    path.write_text(f"{before}{found} useExtendedSearch: true,{after}", encoding="utf-8")


if __name__ == "__main__":
    for step in (drop_widget_scripts, index_manual_first, search_by_words):
        step(Path("_docs"))
