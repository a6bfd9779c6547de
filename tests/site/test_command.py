"""Building and serving, short of JupyterLite and the libraries, which tests/browser/test_site.py has."""

import functools
import hashlib
import http.server
import importlib.util
import mimetypes
import threading
import urllib.error
import urllib.request
import zipfile

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from crosswidgets.__main__ import START, main
from crosswidgets.site import building, output, python, runtime, serving, wheels

PYODIDE = {name: f'"{runtime.VERSION}" {name}'.encode() for name in runtime.FILES}


@pytest.fixture
def serve():
    servers = []

    def start(handler, folder):
        server = serving.Server(("127.0.0.1", 0), functools.partial(handler, directory=str(folder)))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


@pytest.fixture
def build(tmp_path, monkeypatch):
    """The command, with a site that is only the teacher's files and a page."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(python, "write", lambda *given: None)

    def with_lite(files, kernel, work):
        pages = {"index.html": b"page", "a.mjs": b"", "a.wasm": b""}
        return fill(work / "site", pages | {f"files/{name}": content for name, content in files.items()})

    monkeypatch.setattr(building, "_with_lite", with_lite)
    fill(tmp_path / "pyodide", PYODIDE)
    fill(tmp_path / "mine", {"a.ipynb": b'{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": []}'})
    return lambda *given: main(["--pyodide", "pyodide", *given])


def test_an_empty_folder_gets_our_notebooks(build, tmp_path):
    build("new", "--site", "out")
    assert (tmp_path / "out/files" / START).exists() and (tmp_path / "new" / START).exists()
    with pytest.raises(SystemExit, match="There is no folder"):
        build("nwe", "--site", "out")


def test_a_second_build_replaces_its_own_files_and_no_others(build, tmp_path):
    out = fill(tmp_path / "mine/site", {".git/HEAD": b"", "README.md": b""})
    fill(tmp_path / "mine", {"week 1/words.txt": b"cat\ndog"})
    build("mine", "--site", "mine/site")
    assert "files/week 1/words.txt" in names(out)
    (tmp_path / "mine/week 1/words.txt").unlink()
    fill(out, {"files/hers.pdf": b""})
    build("mine", "--site", "mine/site")
    assert {name for name in names(out) if name.startswith("files/")} == {"files/a.ipynb", "files/hers.pdf"}
    assert {".git/HEAD", "README.md"} <= names(out)


def test_nothing_of_hers_is_written_over(build, tmp_path):
    fill(tmp_path / "docs", {"index.html": b"hers"})
    for out, said in {"docs": "not a site", "mine": "notebooks themselves", ".": "themselves"}.items():
        with pytest.raises(SystemExit, match=said):
            build("mine", "--site", out)
    with pytest.raises(SystemExit, match="is a file"):
        build("mine", "--site", "docs/index.html")
    build("mine", "--site", "out")
    fill(tmp_path, {"out/files/b.txt": b"hers", "mine/b.txt": b"cat\ndog"})
    with pytest.raises(SystemExit, match="in its way"):
        build("mine", "--site", "out")
    fill(tmp_path, {"out/files/a.ipynb": b"hers"})
    with pytest.raises(SystemExit, match="has been changed"):
        build("mine", "--site", "out")
    kept = "docs/index.html", "out/files/a.ipynb", "out/files/b.txt"
    assert {(tmp_path / name).read_bytes() for name in kept} == {b"hers"}


def test_an_interrupted_build_is_finished_by_the_next(build, tmp_path, monkeypatch):
    def half(source, copy):
        copy.write_bytes(source.read_bytes()[:1])
        raise KeyboardInterrupt

    for files in {"mine/b.txt": b"cat\ndog"}, {"mine/b.txt": b"cow\nhen"}:
        fill(tmp_path, files)
        with monkeypatch.context() as patch, pytest.raises(SystemExit, match="Stopped"):
            whole = output.shutil.copyfile
            patch.setattr(
                output.shutil, "copyfile", lambda a, b, f=whole: (half if "b.txt" in a.name else f)(a, b)
            )
            build("mine", "--site", "out")
        build("mine", "--site", "out")
        assert (tmp_path / "out/files/b.txt").read_bytes() == files["mine/b.txt"]


def test_slips_on_the_command_line_are_explained(build, tmp_path, monkeypatch, capsys):
    with pytest.raises(SystemExit, match="not Pyodide's folder"):
        build("mine", "--site", "out", "--pyodide", "mine")
    fill(tmp_path, {"pyodide/pyodide.mjs": b'"0.29.0"'})
    with pytest.raises(SystemExit, match="another version"):
        build("mine", "--site", "out")
    with pytest.raises(SystemExit):
        build("mine")
    assert "--pyodide goes with --site" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="is not a site"):
        main(["--serve", "mine"])
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name != "jupyterlite_core")
    with pytest.raises(SystemExit, match=r"pip install \"crosswidgets\[site\]"):
        build("mine", "--site", "out")
    assert not (tmp_path / "out").exists()


def test_pyodide_is_fetched_once_and_checked(tmp_path, serve, monkeypatch):
    assert runtime.VERSION == PYODIDE_VERSION
    source = fill(tmp_path / "source", PYODIDE | {"pyodide.asm.wasm": b"<html>Blocked</html>"})
    monkeypatch.setenv("CROSSWIDGETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(runtime, "SOURCE", serve(http.server.SimpleHTTPRequestHandler, source))
    monkeypatch.setattr(
        runtime, "FILES", {name: hashlib.sha256(it).hexdigest() for name, it in PYODIDE.items()}
    )
    with pytest.raises(ValueError, match="checksum differs"):
        runtime.fetched()
    assert "pyodide.asm.wasm" not in names(runtime.cache())
    fill(source, PYODIDE)
    runtime.fetched()
    for name in PYODIDE:
        (source / name).unlink()
    assert {path.name: path.read_bytes() for path in runtime.fetched().iterdir()} == PYODIDE
    fill(runtime.cache(), {"pyodide.mjs": b"damaged"})
    with pytest.raises(ValueError, match="needs the internet"):
        runtime.fetched()


def test_the_sites_crosswidgets_is_this_one_with_its_data_apart(tmp_path):
    moved = python.split(wheels._own_wheel(tmp_path), tmp_path / "slim.whl", tmp_path)
    inside = zipfile.ZipFile(tmp_path / "slim.whl").namelist()
    assert "crosswidgets/play/game.py" in inside and not [name for name in inside if name.endswith(".pyc")]
    vectors = "crosswidgets/words/data/vectors.npz"
    assert (tmp_path / moved[vectors]).read_bytes() == (wheels.PACKAGE.parent / vectors).read_bytes()
    needs = {need.name for need in wheels._read(tmp_path / "slim.whl", {"python": "3.14.2"}).needs}
    assert {"msgspec", "simplemma"} <= needs and not {"tornado", "psutil", "pooch"} & needs


def test_it_serves_the_site_alone_with_the_types_that_browsers_need(build, tmp_path, serve, monkeypatch):
    build("mine", "--site", "out")
    fill(tmp_path / "out", {".git/config": b"", "marks.csv": b""})
    monkeypatch.setattr(mimetypes, "guess_type", lambda *given: ("text/plain", None))  # As on some Windows.
    address = serve(serving.Files, tmp_path / "out")
    for name, kind in {"": "text/html", "a.mjs": "text/javascript", "a.wasm": "application/wasm"}.items():
        with urllib.request.urlopen(address + name) as reply:
            assert reply.headers["Content-Type"] == kind
    for name in ".git/config", "marks.csv", "files/", "../mine/a.ipynb":
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(address + name)
    with pytest.raises(SystemExit, match="served already"):
        main(["--serve", "out", "--port", address.split(":")[2].strip("/")])
