"""A plain static file server, such as any web host has, that notes what it is asked."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        self.server.heard.append(f"{self.path}\n{self.headers}")
        super().do_GET()

    def copyfile(self, source, output):
        self.server.sent_bytes += output.write(source.read())


@contextmanager
def hosting(folder, port=0):
    """Serve the folder on loopback. The server has `address`, `heard`, `sent_bytes`."""
    handler = partial(_Handler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/"
        server.heard = []
        server.sent_bytes = 0
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server
        finally:
            server.shutdown()
