"""Check the built site: a page for each notebook, no dead link, no raw TeX, no lost citation."""

import re
import sys
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


@dataclass
class Page(HTMLParser):
    """One page's anchors, links and citations, and how many equations failed to convert."""

    anchors: set[str] = field(default_factory=set)
    links: list[str] = field(default_factory=list)
    citations: list[str] = field(default_factory=list)
    raw_equations: int = 0

    def __post_init__(self) -> None:
        super().__init__()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Record what this element defines and refers to."""
        values = {name: value for name, value in attrs if value}
        self.anchors.add(values.get("id", ""))
        self.links += [values[name] for name in ("href", "src") if name in values]
        self.citations += values.get("data-cites", "").split()
        self.raw_equations += tag == "span" and "math" in values.get("class", "").split()


def problems(site: Path, notebooks: Path) -> list[str]:
    """List what is wrong with the site. Links to other sites are not followed."""
    pages = {path.resolve(): Page() for path in site.rglob("*.html")}
    for path, page in pages.items():
        page.feed(path.read_text(encoding="utf-8"))
    found = []
    for notebook in notebooks.rglob("*.ipynb"):
        name = notebook.relative_to(notebooks).with_name(re.sub(r"^\d+_", "", notebook.stem))
        wanted = not {".ipynb_checkpoints", "checks"} & set(name.parent.parts)
        if (site / f"{name}.html").exists() != wanted:
            found.append(f"{notebook} has {'no' if wanted else 'a'} page")
    for path, page in pages.items():
        if page.raw_equations:
            found.append(f"{path.name}: {page.raw_equations} equations were left as TeX")
        cited = {f"ref-{key}" for key in page.citations}
        found += [f"{path.name}: no reference for {key[4:]}" for key in cited - page.anchors]
        for link in sorted(set(page.links)):
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            astray = target in pages and unquote(url.fragment) not in pages[target].anchors
            if astray or not target.exists():
                found.append(f"{path.name}: dead link to {link}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path("_docs"), Path("nbs"))) or 0)
