"""Feature selection for data with many features and few samples.

The names in `__all__` are the public interface. Each loads on first use, so importing the
package is quick and brings in neither torch nor matplotlib.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graces_nb.data.dataset import Dataset as Dataset
    from graces_nb.data.dataset import Design as Design
    from graces_nb.data.named import load_dataset as load_dataset
    from graces_nb.data.synthetic import make_synthetic as make_synthetic
    from graces_nb.io.reader import read_dataset as read_dataset
    from graces_nb.method.graces import GRACES as GRACES

_HOMES = {
    "Dataset": "data.dataset",
    "Design": "data.dataset",
    "load_dataset": "data.named",
    "make_synthetic": "data.synthetic",
    "read_dataset": "io.reader",
    "GRACES": "method.graces",
}
__all__ = list(_HOMES)
SELECTORS = ["GRACES"]


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("graces-nb")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
