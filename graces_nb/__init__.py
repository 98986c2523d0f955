"""Feature selection for data with many features and few samples.

The names in `__init__.pyi` are the public interface. Each loads on first use, so importing the
package is quick and brings in neither torch nor matplotlib.
"""

from importlib import import_module
from typing import Any

import lazy_loader

from graces_nb.core.optional import explaining_torch

_load, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("graces-nb")
    with explaining_torch(name):
        return _load(name)
