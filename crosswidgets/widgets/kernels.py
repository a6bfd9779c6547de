"""Widget messages in the kernels that do not write them with Python's `json`.

JupyterLite hands objects to JavaScript: on the way out Pyodide would drop every None, and on the way in it
gives a `jsnull` for each. marimo would write a subclass of `str`, such as a seat's id, as an empty object.
"""

import json
import logging
import sys
from collections import deque
from importlib import import_module
from typing import Any

IN_LITE = "pyodide_kernel" in sys.modules

_closed: deque[str] = deque(maxlen=200)
"""The widgets that were closed last."""
logging.getLogger("Comm").addFilter(lambda record: not any(str(arg) in _closed for arg in record.args or ()))


def expect_late_messages(widget_id: str) -> None:
    """A window's last messages may cross the closing of its widget, and that is nothing to warn of."""
    _closed.append(widget_id)


def in_marimo() -> bool:
    """Whether marimo runs the notebook. There only a cell can make a widget, and a click cannot."""
    return "marimo" in sys.modules


def outgoing(data: Any) -> Any:
    """A message's data, in the form that reaches the browser whole."""
    if in_marimo():
        return json.loads(json.dumps(data))
    if not IN_LITE:
        return data
    text = json.dumps(import_module("pyodide_kernel.jsonutil").json_clean(data))
    return import_module("js").JSON.parse(text)


def incoming(data: Any) -> Any:
    """A message's data, as any other kernel would have given it."""
    return json.loads(json.dumps(data)) if IN_LITE else data
