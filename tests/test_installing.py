"""A failed installation names its own cause."""

import socket
import sys

import pytest

from tools import environment

UNREACHED = (
    "WARNING: Retrying after connection broken by '{}': /simple/hatchling/\n"
    "ERROR: No matching distribution found for hatchling"
)


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("[Errno 2] No such file\nHINT: This system does not have Windows Long Path support", "too long"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 32] Der Prozess kann nicht auf die Datei zugreifen", "Another program"),
        ("OSError: [WinError 5] Accès refusé", "cannot be written"),
        (
            "The virtual environment was not created successfully because ensurepip is not\navailable.",
            "python3-venv",
        ),
        (UNREACHED.format("SSLError(1, '[SSL: CERTIFICATE_VERIFY_FAILED]')"), "school filters"),
        (UNREACHED.format("ProxyError('Cannot connect to proxy.')"), "network connection"),
        ("ERROR: No matching distribution found for msgspec>=0.19", "another Python"),
        ("ERROR: Something new", "messages above"),
    ],
)
def test_each_cause_is_told_apart(said, cause):
    assert cause in environment.cause_in(said)


def test_real_pip_with_no_network_blames_the_network():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        pip = [sys.executable, "-m", "pip", "--isolated", "download", "--retries=1", "--index-url", index]
        with pytest.raises(SystemExit, match=r"(?s)no-such-package.*Check the network connection"):
            environment._run(*pip, "--disable-pip-version-check", "no-such-package")
