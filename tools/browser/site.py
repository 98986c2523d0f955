"""Open every page of the built site in Chromium, and use its search."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from chromium import Tab, open_tab

PAPERS = [
    "Example data",
    "Graph",
    "Model",
    "Dropout gradients",
    "F-correction",
    "GRACES",
    "SWPA and PFI",
    "Baselines",
    "Experiments",
]
FIRST_FOUND = {
    "adjust batch": "guides/batches.html",
    "counts file": "guides/counts.html",
    "discover": "reference/python/discover.html",
}
# What a reader would see to be wrong, once the page is laid out.
INSPECT = r"""() => {
    const found = [], main = document.querySelector("main");
    if (!main?.querySelector("h1")?.innerText.trim()) return ["no title"];
    const places = document.querySelectorAll("#quarto-sidebar a.active").length;
    if (places != 1) found.push(`in the sidebar ${places} times`);
    if (document.documentElement.scrollWidth > innerWidth) found.push("wider than the window");
    for (const math of main.querySelectorAll("math")) {
        const drawn = math instanceof MathMLElement && math.getBoundingClientRect().height > 0;
        if (math.checkVisibility() && (!drawn || math.querySelector("merror")))
            found.push(`equation not drawn: ${math.textContent.slice(0, 60)}`);
    }
    const prose = main.cloneNode(true);
    prose.querySelectorAll("pre, code, math, script, style").forEach(part => part.remove());
    const tex = prose.textContent.match(/\$\$.{0,40}|\\[a-z]{3,}\{.{0,40}/);
    if (tex) found.push(`raw TeX: ${tex[0]}`);
    for (const code of main.querySelectorAll("div.sourceCode")) {
        const widest = Math.max(code.scrollWidth, code.querySelector("pre").scrollWidth);
        if (widest > code.clientWidth + 1) found.push(`wide code: ${code.innerText.slice(0, 40)}`);
    }
    if (main.querySelector(".cell-output-error")) found.push("a cell shows an error");
    return found;
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Serve a folder to this computer alone, and yield its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def search(tab: Tab, address: str) -> Iterator[str]:
    """Search from the front page, and yield what is wrong with each first answer."""
    for query, page in FIRST_FOUND.items():
        tab.page.goto(f"{address}/index.html")
        tab.page.click("#quarto-search button")
        tab.page.fill(".aa-Input", query)
        first = tab.page.locator(".aa-Item a").first.get_attribute("href") or ""
        if page not in first:
            yield f"A search for {query!r} first finds {first}."


def read_the_papers(tab: Tab, address: str) -> Iterator[str]:
    """Follow the bar at the top to the papers, and yield what is wrong with their order."""
    tab.page.goto(f"{address}/index.html")
    tab.page.click("nav.navbar >> text=The papers")
    tab.page.wait_for_url("**/replication.html")
    top = "#quarto-sidebar .sidebar-menu-container > ul > li > .sidebar-item-container .menu-text"
    headings = [text.strip() for text in tab.page.locator(top).all_text_contents()]
    if headings[1:] != PAPERS:
        yield f"The sidebar reads {headings}."


def main(site: Path) -> None:
    """Check each page, and exit with what is wrong."""
    files = [path.relative_to(site) for path in site.rglob("*.html")]
    pages = sorted(path.as_posix() for path in files if "output" not in path.parts)
    if not pages:
        sys.exit(f"{site} has no pages. Run `make docs` first.")
    found, equations, pictures = [], 0, 0
    with served(site) as address, open_tab() as tab:
        for name in pages:
            tab.page.goto(f"{address}/{name}")
            found += [f"{name}: {each}" for each in [*tab.page.evaluate(INSPECT), *tab.problems()]]
            equations += tab.page.locator("main math").count()
            pictures += tab.page.locator("main img").count()
        found += [*read_the_papers(tab, address), *search(tab, address), *tab.problems()]
    if found or not equations or not pictures:
        sys.exit("\n".join(found) or f"Found {equations} equations and {pictures} pictures.")
    print(f"PASS the site: {len(pages)} pages, {equations} equations, {pictures} pictures")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "_docs"))
