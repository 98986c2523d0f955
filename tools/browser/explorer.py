"""Use the explorer in a real JupyterLab, in headless Chromium.

With `--picture`, also retake the picture on the explorer's page.
"""

import argparse
import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import psutil
from chromium import open_tab
from PIL import Image
from playwright.sync_api import Locator, Page, expect

ROOT = Path(__file__).resolve().parents[2]
PICTURE = ROOT / "nbs" / "images" / "explorer.png"
PATIENCE = 240  # seconds for any one step, on a slow and busy machine
STARTED = re.compile(r"\[[*\d]+\]")  # the prompt of a cell that runs, or has run
MARKUP = "<img src=x onerror=alert(1)>"
SETTINGS = {  # no news from the internet, and no prompt about it
    "@jupyterlab/apputils-extension/notification.jupyterlab-settings": {
        "fetchNews": "false",
        "checkForUpdates": False,
    }
}


def write_files(folder: Path) -> None:
    """Write a notebook, and a small study whose best marker has HTML for a name."""
    cell = nbformat.v4.new_code_cell("from graces_nb import explore\n\nexplore()")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel})
    nbformat.write(notebook, folder / "explore.ipynb")
    samples = pd.Index([f"S{i}" for i in range(30)], name="sample")
    values = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 60)), samples)
    values = values.add_prefix("gene")
    values.iloc[::2, :6] += np.array([4, 2, 2, 2, 2, 2])
    values = values.rename(columns={"gene0": MARKUP})
    values.T.to_csv(folder / "values.csv")
    sheet = {
        "title": [f"library {i}" for i in range(30)],
        "organism": "human",
        "age": np.random.default_rng(1).uniform(20, 80, 30).round(1),
        "plate": np.repeat(["A", "B", "C"], 10),
        "status": ["ill", "well"] * 15,
        "OS months": np.random.default_rng(2).uniform(1, 60, 30).round(1),
        "died": [1, 1, 0] * 10,
    }
    pd.DataFrame(sheet, samples).to_csv(folder / "sheet.csv")


@contextmanager
def jupyter_lab(home: Path, folder: Path) -> Iterator[str]:
    """Serve a folder on this computer alone, and yield the notebook's address."""
    for name, content in SETTINGS.items():
        (path := home / "settings" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content))
    token, log = secrets.token_hex(16), home / "server.log"
    environment = os.environ | {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "IPYTHONDIR": str(home / "ipython"),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    options = [
        *["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"],
        "--ServerApp.terminals_enabled=False",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",
    ]
    with log.open("w") as output:
        command = [sys.executable, "-m", "jupyterlab", *options]
        server = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        yield f"http://127.0.0.1:{_port(server, home)}/doc/tree/explore.ipynb?token={token}"
    except BaseException:
        print(log.read_text().replace(token, "...")[-3000:], file=sys.stderr)
        raise
    finally:
        _stop(server)


def _port(server: "subprocess.Popen[bytes]", home: Path) -> int:
    """Wait for the file that the server writes once it listens."""
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        for path in home.glob("runtime/jpserver-*.json"):
            with suppress(ValueError):  # it may be half written
                return int(json.loads(path.read_text())["port"])
        time.sleep(0.2)
    raise RuntimeError("JupyterLab did not start.")


def _stop(server: "subprocess.Popen[bytes]") -> None:
    """End the server, which ends its kernel, and then whatever they leave."""
    family = []
    with suppress(psutil.NoSuchProcess):
        family = psutil.Process(server.pid).children(recursive=True)
    server.terminate()
    with suppress(subprocess.TimeoutExpired):
        server.wait(30)
    for process in [server, *family]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    server.wait()
    psutil.wait_procs(family, 5)


class Hands:
    """What a user can do to the explorer."""

    def __init__(self, page: Page) -> None:
        self.page, self.root = page, page.locator(".graces-explorer")
        self.pane = self.root.locator(".widget-tab-contents > :visible")
        self.error = self.root.locator(".graces-error")
        self.script = self.root.locator("pre", has_text="import")

    def field(self, label: str) -> Locator:
        """Find the control that has this label."""
        return self.root.locator(f'div:has(> label:text-is("{label}"))')

    def choose(self, label: str, option: str) -> None:
        """Choose from a list."""
        self.field(label).locator("select").select_option(label=option)

    def type(self, label: str, text: str) -> None:
        """Fill in a field, and leave it."""
        self.field(label).locator("input").fill(text)
        self.field(label).locator("input").blur()

    def enter(self, label: str, text: str) -> None:
        """Type over a field key by key, and press Enter."""
        self.field(label).locator("input").select_text()
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def drag(self, label: str, share: float) -> None:
        """Drag a slider's handle to a share of its length."""
        self.field(label).locator(".noUi-handle").hover()
        track = self.field(label).locator(".noUi-base").bounding_box()
        assert track is not None
        self.page.mouse.down()
        self.page.mouse.move(track["x"] + share * track["width"], track["y"], steps=3)
        self.page.mouse.up()

    def press(self, label: str, times: int = 1) -> None:
        """Press a button."""
        self.root.get_by_role("button", name=label, exact=True).click(click_count=times)

    def open(self, tab: str) -> None:
        """Open a tab."""
        self.root.get_by_role("tab", name=tab).click()

    def see(self, text: str) -> None:
        """Wait for some text, and for the explorer to finish."""
        expect(self.root).to_contain_text(text, use_inner_text=True)
        self.rest()

    def rest(self) -> None:
        """Wait until nothing is being worked out."""
        expect(self.root.locator(".graces-working")).to_have_count(0)


def run_cell(page: Page, address: str) -> None:
    """Open the notebook, and run its cell once the kernel is ready."""
    page.goto(address)
    expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    for _ in range(10):  # JupyterLab drops the keys while it is still starting
        page.locator(".jp-CodeCell .cm-content").click()
        page.keyboard.press("Control+Enter")
        with suppress(AssertionError):
            expect(page.locator(".jp-InputPrompt")).to_have_text(STARTED, timeout=100 * PATIENCE)
            return
    raise RuntimeError("The cell did not start.")


def move_sliders(user: Hands) -> None:
    """See the table, the graph and the heatmap follow."""
    rows, pictures = user.pane.locator("tr"), user.pane.locator("img")  # the graph comes first
    expect(rows).to_have_count(1 + 10)
    for label, share, code in [("k", 7 / 39, "GRACES(8)"), ("Threshold", 17 / 22, "threshold=0.8")]:
        before = [pictures.nth(i).get_attribute("src") or "" for i in range(2)]
        user.drag(label, share)
        expect(user.script).to_contain_text(code)
        for i in range(2 if label == "k" else 1):
            expect(pictures.nth(i)).not_to_have_attribute("src", before[i])
        user.rest()
    expect(rows).to_have_count(1 + 8)
    cells = user.pane.locator(".graces-cells").bounding_box()
    assert cells and cells["width"] > 300, "The descriptions crowd out the heatmap."


def type_values(user: Hands) -> None:
    """Type in the sliders' boxes: a value between two stops, a mistake, and the default."""
    expect(user.field("Threshold value").locator("input")).to_have_value("0.8")
    user.enter("Threshold value", "0.83")
    user.enter("F weight value", "7")
    expect(user.error).to_contain_text("F weight takes a number from 0 to 1")
    user.enter("F weight value", "0.5")
    user.enter("k value", "6")
    expect(user.script).to_contain_text("GRACES(6, threshold=0.83, f_weight=0.5)")
    expect(user.field("k").locator(".noUi-handle")).to_have_attribute("aria-valuenow", "5.0")
    expect(user.pane.locator("tr")).to_have_count(1 + 6)
    user.enter("F weight value", "default")
    expect(user.script).to_contain_text("GRACES(6, threshold=0.83)")
    user.rest()


def read_a_file(user: Hands) -> None:
    """Make a mistake, see it in the widget, and recover."""
    user.choose("Data", "a file…")
    user.type("File", "absent.csv")
    user.press("Read")
    expect(user.error).to_contain_text("absent.csv")
    expect(user.pane).to_have_count(0)
    user.type("File", "values.csv")
    user.type("Sample sheet", "sheet.csv")
    user.press("Read")
    user.see("Choose a target.")
    targets = ["(choose one)", "status", "age", "OS months", "died"]
    expect(user.field("Target").locator("option")).to_have_text(targets)
    user.choose("Target", "status")
    expect(user.pane.locator("td").nth(1)).to_have_text(MARKUP)
    expect(user.error).to_have_count(0)
    user.choose("Method", "FTest")
    expect(user.field("Threshold").locator(".noUi-target")).to_have_attribute("disabled", "true")
    user.rest()


def choose_design(user: Hands) -> None:
    """Choose the positive class, a covariate and a batch, and type a cohort to see it move."""
    expect(user.field("Positive class").locator("select")).to_have_value("well")
    user.choose("Positive class", "ill")
    user.root.get_by_role("checkbox", name="age").check()
    user.see("Design: covariates: age.")
    user.enter("Options", 'cohort="plate"')
    user.see("Design: 3 cohorts; covariates: age.")
    expect(user.field("Options").locator("input")).to_have_value("")
    user.choose("Cohort", "(none)")
    user.choose("Batch", "plate")
    user.see("Design: 3 batches; covariates: age.")
    expect(user.script).to_contain_text("positive='ill', covariates=['age'], batch='plate')")


def leave_unread(user: Hands, folder: Path) -> None:
    """Type an option without reading it. It stops an export, and the next fit applies it."""
    user.open("Export")
    user.field("Options").locator("input").fill('exclude="gene5?"')
    user.see("the panel lacks that change")
    user.press("Export")
    expect(user.error).to_contain_text("not yet read")
    assert not (folder / "explored_panel").exists()
    user.drag("k", 7 / 39)
    user.see("30 samples × 50 features")
    expect(user.root).not_to_contain_text("Press Read")


def assess(user: Hands) -> None:
    """Cancel a long assessment once it is under way, and then see a short one through."""
    user.open("Assessment")
    user.choose("Method", "GRACES.paper")
    user.choose("Effort", "10 × 5 folds and a permutation test")
    user.press("Assess")
    user.see("so far")
    user.press("Cancel")
    user.see("was cancelled")
    expect(user.root).to_contain_text("This panel is not assessed")
    user.choose("Method", "FTest")
    user.choose("Effort", "2 × 5 folds: a first look")
    user.press("Assess", times=2)
    user.see("anel of 8 features")
    expect(user.root).to_contain_text(re.compile(r"AUROC [\d.]+ \(.{12}\); random panels 0\.\d\d"))
    expect(user.pane).to_contain_text("ill: sensitivity")
    expect(user.pane).to_contain_text("Choices made by eye are outside the assessment")


def export(user: Hands, folder: Path) -> None:
    """Export with a double click, and see that another panel is not written over the first."""
    user.open("Export")
    user.press("Export", times=2)
    user.field("Options").locator("input").fill("")  # its answer comes after both clicks'
    user.see("the panel lacks that change")
    expect(user.pane).to_contain_text("Wrote panel.json")
    expect(user.error).to_have_count(0)
    written = (path := folder / "explored_panel" / "panel.json").read_text("utf-8")
    assert json.loads(written)["about"]["reliable"] and MARKUP in written
    assert "exclude='gene5?'" in path.with_name("reproduce.py").read_text("utf-8")

    user.drag("k", 2 / 39)
    user.see("This panel is not assessed")
    expect(user.root).not_to_contain_text("AUROC")
    user.press("Export")
    expect(user.error).to_contain_text("already holds")
    assert path.read_text("utf-8") == written


def outrun_a_refit(user: Hands, folder: Path) -> None:
    """Change k twice during a slow refit and press Export at once. The last value is written."""
    user.type("Folder", "last_value")
    user.choose("Method", "GRACES.paper")
    for size in "975":
        user.enter("k value", size)
    user.press("Export")
    user.see("last_value.")
    assert "paper(5" in (folder / "last_value" / "reproduce.py").read_text("utf-8")


def ask_for_event(user: Hands) -> None:
    """Choose a survival time, and be asked for its event."""
    user.choose("Method", "FTest")
    user.choose("Target", "OS months")
    user.see("Choose its Event")
    user.choose("Event", "died")
    expect(user.script).to_contain_text("time='OS months', event='died'")


def take_picture(user: Hands) -> None:
    """Save the widget as it stands, in few colours."""
    PICTURE.parent.mkdir(exist_ok=True)
    user.page.mouse.move(0, 0)
    user.root.screenshot(path=PICTURE)
    with Image.open(PICTURE) as picture:
        small = picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    small.save(PICTURE, optimize=True)


def main() -> None:
    """Run the session, and fail at the first thing that a user would not see."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--picture", action="store_true", help="retake the page's picture")
    picture = parser.parse_args().picture
    expect.set_options(timeout=1000 * PATIENCE)
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "work")).mkdir()
        write_files(folder)
        with jupyter_lab(Path(home), folder) as address, open_tab(1200, 1200) as tab:
            tab.page.set_default_timeout(1000 * PATIENCE)
            run_cell(tab.page, address)
            move_sliders(user := Hands(tab.page))
            if picture:
                take_picture(user)
            type_values(user)
            user.open("Feature")
            expect(user.pane.locator("tr")).to_have_count(1 + 6)
            user.open("Panel")
            read_a_file(user)
            choose_design(user)
            leave_unread(user, folder)
            assess(user)
            export(user, folder)
            outrun_a_refit(user, folder)
            ask_for_event(user)
            if problems := tab.problems():
                sys.exit("\n".join(problems))
    print("The explorer works in JupyterLab.")


if __name__ == "__main__":
    main()
