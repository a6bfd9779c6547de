"""Widget messages in the kernels that do not write them with Python's `json`.

JupyterLite hands objects to JavaScript: on the way out Pyodide would drop every None, and on the way in it
gives a `jsnull` for each. marimo would write a subclass of `str`, such as a seat's id, as an empty object.
"""

import json
import sys
from importlib import import_module
from typing import Any


def outgoing(data: Any) -> Any:
    """A message's data, in the form that reaches the browser whole."""
    if "marimo" in sys.modules:
        return json.loads(json.dumps(data))
    if "pyodide_kernel" not in sys.modules:
        return data
    text = json.dumps(import_module("pyodide_kernel.jsonutil").json_clean(data))
    return import_module("js").JSON.parse(text)


def incoming(data: Any) -> Any:
    """A message's data, as any other kernel would have given it."""
    return json.loads(json.dumps(data)) if "pyodide_kernel" in sys.modules else data
