"""Hands an address to the web page's Flask app, with no server in between."""

import gc
import json
from collections.abc import Iterable
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from werkzeug.test import EnvironBuilder, run_wsgi_app

from kitgen.layout.templates import environment
from kitgen.web.app import create_app

# The build fills this folder, so that no visitor waits for a template to compile.
COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")


class Bridge:
    """The app of a page whose own files are in the folder `release`."""

    def __init__(self, release: str) -> None:
        # Shapes hold no cycles, so searching them for garbage only costs time.
        gc.set_threshold(200_000)
        self.app = create_app(static_release=release)
        compiled = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        self.app.jinja_env.bytecode_cache = compiled
        environment().bytecode_cache = compiled

    def answer(self, address: str) -> tuple[int, str, Iterable[bytes]]:
        """Give the status, the headers as JSON, and the pieces of the body."""
        request = EnvironBuilder(address, headers={"X-Script": "on"})
        body, status, headers = run_wsgi_app(self.app, request.get_environ())
        return int(status.split()[0]), json.dumps(dict(headers)), body
