"""Check the built site: a page for each notebook, no dead link, and no equation left as TeX."""

import sys
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


@dataclass
class Page(HTMLParser):
    """The anchors and links of one page, and how many of its equations failed to convert."""

    anchors: set[str] = field(default_factory=set)
    links: list[str] = field(default_factory=list)
    raw_equations: int = 0

    def __post_init__(self) -> None:
        super().__init__()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Record what this element defines and refers to."""
        values = {name: value for name, value in attrs if value}
        self.anchors.add(values.get("id", ""))
        self.links += [values[name] for name in ("href", "src") if name in values]
        self.raw_equations += tag == "span" and "math" in values.get("class", "").split()


def problems(site: Path, notebooks: Path) -> list[str]:
    """List what is wrong with the site. Links to other sites are not followed."""
    pages = {path.resolve(): Page() for path in site.rglob("*.html")}
    for path, page in pages.items():
        page.feed(path.read_text(encoding="utf-8"))
    found = []
    expected = [p for p in notebooks.rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts]
    if len(pages) != len(expected):
        found.append(f"{len(expected)} notebooks gave {len(pages)} pages: do two share a name?")
    for path, page in pages.items():
        if page.raw_equations:
            found.append(f"{path.name}: {page.raw_equations} equations were left as TeX")
        for link in sorted(set(page.links)):
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            lost = target in pages and unquote(url.fragment) not in pages[target].anchors
            if lost or not target.exists():
                found.append(f"{path.name}: dead link to {link}")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path("_docs"), Path("nbs"))) or 0)
