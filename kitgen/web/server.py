"""The HTTP server, which only this machine can reach."""

import logging
import os
import socket

from flask import Flask
from waitress.server import BaseWSGIServer, create_server

from kitgen.errors import OptionError
from kitgen.web.app import LOOPBACK

# Room for the longest seed, title and cars in any script, and for the cookies of
# other local programs.
MAX_HEADER_BYTES = 131_072
# The page sends no body at all.
MAX_BODY_BYTES = 1024
THREADS = 6


def listen(
    app: Flask, port: int, max_body_bytes: int = MAX_BODY_BYTES
) -> tuple[BaseWSGIServer, str]:
    """Make the server, not yet running, and its address. Port 0 takes a free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise OptionError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. "
            "If kitgen is not already running there, choose another with --port.",
            "port",
        ) from error
    # A page of previews always queues, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        max_request_header_size=MAX_HEADER_BYTES,
        max_request_body_size=max_body_bytes,
        ident="kitgen",
    )
    assert isinstance(server, BaseWSGIServer)
    return server, f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
