"""Open reports in Chromium: offline, with awkward names, on a laptop, on a phone and on paper."""

import base64
import re
import sys
import tempfile
import warnings
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

import numpy as np
import pandas as pd
from chromium import Tab, open_tab

from graces_nb import Dataset, Design, FTest, Study, write_report
from graces_nb._testing import planted, quick_study
from graces_nb.core.messages import Note

MARKUP = "<img src=x onerror=\"document.title='ran'\">"
FEATURES = [MARKUP, "</td></table><h1>", "$5 or $10", "{{ 7 * 7 }}", "&lt;", "W" * 150]
CLASSES = ["<b>mild</b>", "</style><script>document.title='ran'</script>", "$severe$ 遺伝子"]
SECTIONS = [
    *("verdict", "panel", "warnings", "validation", "performance", "samples"),
    *("figures", "model", "methods", "checklist", "appendix"),
]
NOTE = "Read the first column as the samples' names."
NOTES = (Note("reader", NOTE),)
LAPTOP, PHONE, OTHER_WIDTHS = (1366, 650), (360, 640), [320, 600, 768, 820]
PAPER_WIDTH = 673  # pixels of A4 inside the report's margins
STICKING_OUT = """width => [...document.querySelectorAll('body *')]
    .filter(element => element.getBoundingClientRect().right > width + 1)
    .filter(element => !element.matches('.picture img') || matchMedia('print').matches)
    .map(element => element.tagName)"""
SMALLEST_TYPE = """Math.min(...[...document.querySelectorAll('body *')].flatMap(element =>
    [null, '::before'].map(part => parseFloat(getComputedStyle(element, part).fontSize))))"""
# A number is cut if it runs over two lines, or lies outside the part of a table that shows.
CUT_NUMBERS = r"""() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), cut = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, frame = text.parentElement.closest('.table, body');
        for (const number of text.data.matchAll(/(?<![\w-])[-−]?\d[\d.,]*(e[-+]\d+)?/g)) {
            const range = new Range();
            range.setStart(text, number.index);
            range.setEnd(text, number.index + number[0].length);
            const boxes = [...range.getClientRects()], edge = frame.getBoundingClientRect().right;
            if (boxes.length > 1 || boxes.some(box => box.right > edge + 1)) cut.push(number[0]);
        }
    }
    return cut;
}"""
SHOWN = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    await Promise.all([...document.images].map(image => image.decode()));
    return [...document.images].map(image => [image.currentSrc, image.width]);
}"""
CUT_LABELS = """[...document.querySelectorAll('svg text')].filter(text => {
    const a = text.getBoundingClientRect(), b = text.closest('svg').getBoundingClientRect();
    return Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 2;
}).map(text => text.textContent)"""

Checks = dict[str, bool]


def split(data: Dataset, n_first: int) -> tuple[Dataset, Dataset]:
    """Return the first samples, with a note from a reader, and the rest."""
    X, y = data.X, data.y
    return Dataset(X[:n_first], y[:n_first], notes=NOTES), Dataset(X[n_first:], y[n_first:])


def awkward(path: Path) -> tuple[Study, list[Path]]:
    """Report on three classes of 36 samples, whose panel holds every awkward name."""
    rng, codes = np.random.default_rng(0), np.tile([0, 1, 2], 20)
    values = rng.normal(size=(len(codes), 40))
    values[:, :6] += 1.5 * (codes[:, None] == np.arange(6) % 3)
    names = pd.Index([f"<i>patient</i> {i}" for i in range(len(codes))])
    X = pd.DataFrame(values, names, [*FEATURES, *(f"gene{j}" for j in range(6, 40))])
    first, later = split(Dataset(X, pd.Series(np.array(CLASSES)[codes], names, name=MARKUP)), 36)
    about = pd.DataFrame({"description": f"{MARKUP} protein"}, X.columns)
    notes = (NOTE, *(f"Warning: Doubt {i} is about {MARKUP}. Look into it." for i in range(5)))
    data = replace(first, features=about, design=Design(keep=FEATURES), name=MARKUP, notes=notes)
    study = quick_study(data, FTest(7), n_permutations=19)
    outside = {MARKUP: study.panel.validate(later)}
    return study, write_report(study, path, validation=outside, name_samples=True)


def two_classes(path: Path) -> tuple[Study, list[Path]]:
    """Report on a panel with a threshold, and on a shifted cohort before and after aligning."""
    first, later = split(planted("classes", 160), 80)
    study, later = quick_study(first, FTest(10), size=10), replace(later, X=later.X + 2)
    panel = study.panel.with_threshold(specificity=0.9, prevalence=0.05)
    cohorts = {"Oslo": panel.validate(later), "Lima": panel.align(later).validate(later)}
    return study, write_report(study, path, panel=panel, validation=cohorts)


def number(path: Path) -> tuple[Study, list[Path]]:
    """Report on one feature, and on predictions of a number that are all too low."""
    first, later = split(planted("continuous", 160), 80)
    study, later = quick_study(first, FTest(1)), replace(later, y=later.y + 15)
    return study, write_report(study, path, validation=study.panel.validate(later))


def survival(path: Path) -> tuple[Study, list[Path]]:
    """Report on survival, with every part of a design and no outside cohort."""
    study = quick_study(replace(planted("survival", designed=True), notes=NOTES), FTest(4))
    return study, write_report(study, path, horizon=24)


def resize(tab: Tab, width: int, height: int = 800) -> list[tuple[str, float]]:
    """Resize the window, and return each figure that it then shows, with its width in pixels."""
    tab.page.set_viewport_size({"width": width, "height": height})
    shown = tab.page.evaluate(SHOWN)
    return [(base64.b64decode(source.partition(",")[2]).decode(), size) for source, size in shown]


def smallest_label(svg: str, pixels: float) -> float:
    """Return the size of the smallest text in a figure that is shown at this width."""
    points = float(re.findall(r'viewBox="0 0 ([\d.]+)', svg)[0])
    return min(map(float, re.findall(r"font(?:-size)?: ([\d.]+)px", svg))) * pixels / points


def as_opened(tab: Tab, page: Path, study: Study, n_figures: int) -> Checks:
    """Open the page with no network, and check what it asks for and what it shows."""
    requests: list[str] = []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.page.emulate_media(media="screen")
    tab.page.goto(page.as_uri())
    asked = [address for address in requests if not address.startswith("data:")]
    sections = tab.page.eval_on_selector_all("section", "all => all.map(each => each.id)")
    last = tab.page.eval_on_selector_all("#appendix figure", "all => all.map(each => each.id)")
    return {
        "asks for nothing but itself": asked == [page.as_uri()],
        "has its sections in order": sections == [id for id in SECTIONS if id in sections]
        and set(SECTIONS) - set(sections) <= {"warnings", "validation"},
        "keeps the reader's notes for the appendix": NOTE in tab.page.inner_text("#appendix")
        and tab.page.inner_text("body").count(NOTE) == 1,
        "has the selection path there": last == ["selection_path"],
        "shows every figure, and no other image": tab.page.locator("img").count() == n_figures,
        "has its own title": tab.page.title() == f"Feature panel for {study.data.name}",
        "has no script": not tab.page.locator("script").count(),
    }


def first_screen(tab: Tab, study: Study) -> Checks:
    """Check what shows without scrolling."""
    glance, verdict = tab.page.inner_text("#glance"), tab.page.inner_text("#verdict")
    warned = tab.page.locator("#warnings li")
    names = [name for name in study.table["feature"] if len(name) <= 24]
    checks = {
        "opens with the panel's names": all(name in glance for name in names),
        "opens with its first warning": not warned.count()
        or warned.first.inner_text()[:25] in verdict,
    }
    for device, size, part in [("laptop", LAPTOP, "verdict"), ("phone", PHONE, "glance")]:
        resize(tab, *size)
        bottom = tab.page.evaluate(f"{part}.getBoundingClientRect().bottom")
        checks[f"has its verdict and panel on a {device}'s screen"] = bottom <= size[1]
    return checks


def at_each_width(tab: Tab, figures: set[str]) -> Checks:
    """Check the type and the numbers, and add the figures that were shown to a set."""
    checks = {}
    for width in [PHONE[0], *OTHER_WIDTHS, LAPTOP[0]]:
        shown = resize(tab, width)
        figures.update(svg for svg, _ in shown)
        sizes = [tab.page.evaluate(SMALLEST_TYPE), *(smallest_label(*each) for each in shown)]
        checks[f"has no text under 10 px at {width} px"] = min(sizes) >= 10
        checks[f"cuts no number at {width} px"] = not tab.page.evaluate(CUT_NUMBERS)
        checks[f"fits {width} px"] = not tab.page.evaluate(STICKING_OUT, width)
    return checks


def on_paper(tab: Tab) -> Checks:
    """Print the open page, and check that nothing is cut off."""
    tab.page.emulate_media(media="print")
    resize(tab, PAPER_WIDTH)
    n_pages = len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf(format="A4")))
    return {
        "fits the paper's width": not tab.page.evaluate(STICKING_OUT, PAPER_WIDTH),
        "prints on 4 to 18 pages": 4 <= n_pages <= 18,
    }


def awkward_names(tab: Tab, study: Study, heatmap: Path) -> Checks:
    """Check the names in the open page, then in a figure alone, where a script would run."""
    text = tab.page.inner_text("body")
    checks = {"shows each name as it is": all(name in text for name in [*FEATURES, *CLASSES])}
    checks |= on_paper(tab)
    tab.page.goto(heatmap.as_uri())
    labels = set(tab.page.locator("text").all_text_contents())
    return checks | {
        "names its few samples in the heatmap": set(study.data.X.index) <= labels,
        "has figures whose names are text": set(FEATURES[1:5]) <= labels
        and not tab.page.locator("script, img, parsererror").count(),
    }


def wording(tab: Tab, kind: str) -> Checks:
    """Check the sentences that only one kind of report has."""
    phrases = {
        "two_classes": ["Positive predictive value", "once aligned", "Decision curve"],
        "number": ["picked its feature ", "the predicted values are too low"],
        "survival": ["Predicted risk by 24"],
    }
    text = tab.page.inner_text("body")
    checks = {f"says {phrase!r}": phrase in text for phrase in phrases.get(kind, [])}
    return checks | {"counts no plural as one": not re.search(r"the 1 |(?<![\d.])1 features", text)}


def check(tab: Tab, page: Path, study: Study, files: list[Path]) -> tuple[Checks, list[str]]:
    """Return the checks of one report, and any other problems."""
    checks = as_opened(tab, page, study, sum(file.suffix == ".svg" for file in files))
    links = tab.page.eval_on_selector_all("a:not([href^='#'])", "all => all.map(a => a.href)")
    linked = {Path(unquote(urlsplit(link).path)) for link in links}
    checks["links its files"] = linked == {file for file in files if file.stem == "panel"}
    figures: set[str] = set()
    checks |= first_screen(tab, study) | at_each_width(tab, figures) | wording(tab, page.stem[:-2])
    problems = tab.problems()
    if study.data.name == MARKUP:
        checks |= awkward_names(tab, study, files[0].with_name("heatmap.svg"))
    tab.page.goto("about:blank")
    tab.page.set_content("".join(svg[svg.index("<svg") :] for svg in figures))
    return checks, problems + [f"a figure cuts {text!r}" for text in tab.page.evaluate(CUT_LABELS)]


def main() -> None:
    """Run the checks, and exit with those that failed. An argument names a folder to keep."""
    problems, n_checks = [], 0
    warnings.simplefilter("ignore", UserWarning)  # the reports show them
    with tempfile.TemporaryDirectory() as scratch, open_tab() as tab:
        tab.page.context.set_offline(True)
        folder = Path([*sys.argv[1:], scratch][0]).resolve()
        for write in [awkward, two_classes, number, survival]:
            study, (page, *files) = write(folder / f"{write.__name__} #.html")
            checks, found = check(tab, page, study, files)
            found += [f"it is not so that it {claim}" for claim, so in checks.items() if not so]
            problems += [f"In the report {write.__name__}: {problem}." for problem in found]
            n_checks += len(checks)
    if problems:
        sys.exit("\n".join(problems))
    print(f"Four reports pass {n_checks} checks in Chromium.")


if __name__ == "__main__":
    main()
