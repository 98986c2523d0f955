"""Build the package from the metadata in settings.ini."""

import os
from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser(interpolation=None)
parser.read_string(Path("settings.ini").read_text(encoding="utf-8"))
cfg = parser["DEFAULT"]
package = cfg["lib_path"]

# torch has no wheel for Intel Macs or Windows on Arm. No marker can tell an old or unusual C
# library, so GRACES_NO_TORCH=1 leaves it out anywhere.
HAS_WHEEL = (
    '(sys_platform != "darwin" or platform_machine != "x86_64") and platform_machine != "ARM64"'
)
torch = [] if os.environ.get("GRACES_NO_TORCH") else cfg["torch_requirements"].split()

setup(
    name=cfg["lib_name"],
    version=cfg["version"],
    description=cfg["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=cfg["author"],
    license=cfg["license"],
    python_requires=f">={cfg['min_python']}",
    install_requires=[*cfg["requirements"].split(), *(f"{each}; {HAS_WHEEL}" for each in torch)],
    extras_require={
        "anndata": cfg["anndata_requirements"].split(),
        "dask": cfg["dask_requirements"].split(),
        "formats": cfg["format_requirements"].split(),
        "peers": cfg["peer_requirements"].split(),
        "dev": cfg["dev_requirements"].split(),
    },
    packages=find_packages(include=[package, f"{package}.*"]),
    include_package_data=False,  # only what is listed below
    package_data={package: ["py.typed", "*.pyi", "data/golub/*", "report/templates/*"]},
    entry_points={
        "console_scripts": cfg["console_scripts"].split(),
        "nbdev": [f"{package} = {package}._modidx:d"],
    },
)
