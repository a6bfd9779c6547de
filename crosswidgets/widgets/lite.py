"""Widget messages in JupyterLite, whose kernel hands objects to JavaScript where others write JSON.

On the way out Pyodide would drop every None, and on the way in it gives a `jsnull` for each.
"""

import json
import sys
from importlib import import_module
from typing import Any


def outgoing(data: Any) -> Any:
    """A message's data, in the form that reaches the browser whole."""
    if "pyodide_kernel" not in sys.modules:
        return data
    text = json.dumps(import_module("pyodide_kernel.jsonutil").json_clean(data))
    return import_module("js").JSON.parse(text)


def incoming(data: Any) -> Any:
    """A message's data, as any other kernel would have given it."""
    return json.loads(json.dumps(data)) if "pyodide_kernel" in sys.modules else data
