"""`kitgen serve` over real sockets: whom it answers, and what it refuses."""

import os
import socket
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from browsing import serving
from packs import pack, run
from waitress.server import BaseWSGIServer

from kitgen.kit.typed import MAX_SEED_LENGTH
from kitgen.scenarios import scenarios
from kitgen.web.server import MAX_HEADER_BYTES


def get(address, path, headers=()):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=120)) as connection:
        connection.request("GET", path, headers=dict(headers))
        answer = connection.getresponse()
        return answer.status, answer.read()


def test_it_listens_on_loopback_only_and_opens_the_browser_there(monkeypatch):
    opened, bound, has_opened = [], [], threading.Event()

    def stop_at_once(server):
        bound.append(server.socket.getsockname())
        has_opened.wait(30)
        server.task_dispatcher.shutdown()
        server.close()

    monkeypatch.setattr(
        webbrowser, "open", lambda url: (opened.append(url), has_opened.set())
    )
    monkeypatch.setattr(BaseWSGIServer, "run", stop_at_once)
    result = run("serve", "--port", 0)
    ((host, port),) = bound
    assert host == "127.0.0.1"
    assert opened == [f"http://127.0.0.1:{port}/"]
    assert opened[0] in result.stdout


def test_a_port_in_use_gets_a_remedy():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "choose another with --port" in result.stderr


@pytest.mark.parametrize(
    "path", ["/?seed=a", "/download/pack?seed=a", "/assets/page.js"]
)
def test_a_foreign_host_header_is_refused(address, path):
    port = urlsplit(address).port
    for host in (
        "other.example",
        f"other.example:{port}",
        "localhost.other.example",
        "127.0.0.1.example",
    ):
        assert get(address, path, {"Host": host})[0] == 400
    assert get(address, path, {"Host": f"localhost:{port}"})[0] == 200


def test_another_site_may_link_to_the_page_and_no_more(address):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert get(address, "/?seed=a", link)[0] == 200
    assert get(address, "/download/pack?seed=a", link)[0] == 403
    assert get(address, "/?seed=a", link | {"Sec-Fetch-Dest": "image"})[0] == 403


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (
            b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000\r\n\r\n",
            b"413",
        ),
        (b"GET /?seed=".ljust(MAX_HEADER_BYTES, b"a"), b"431"),
    ],
    ids=["body", "address"],
)
def test_an_oversized_request_is_refused_before_the_rest_is_sent(
    address, start, status
):
    with socket.create_connection(
        ("127.0.0.1", urlsplit(address).port), timeout=30
    ) as connection:
        connection.sendall(start)
        assert connection.recv(100).split()[1] == status


def test_the_longest_seed_and_title_are_not_oversized(address):
    assert (
        get(
            address,
            "/?" + urlencode({"seed": "🚗" * MAX_SEED_LENGTH, "title": "🚗" * 200}),
        )[0]
        == 200
    )


def test_it_writes_nothing_in_the_temporary_folder_and_needs_none(tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with serving(env={**os.environ, "TMPDIR": str(temporary)}) as address:
        assert get(address, "/?seed=a")[0] == 200
        assert not list(temporary.iterdir())
        temporary.rmdir()
        assert get(address, "/download/pack?scenario=gauntlet&seed=a")[0] == 200


def test_twenty_simultaneous_downloads_all_come_out_right(address):
    names, together = list(scenarios()), threading.Barrier(20)
    # Each title puts other letters into the fonts that all the threads share.
    orders = [
        (names[n % len(names)], f"rush {n}", f"Stół {chr(ord('А') + n)}")
        for n in range(20)
    ]

    def download(order):
        together.wait()
        fields = dict(zip(("scenario", "seed", "title"), order, strict=True))
        return get(address, f"/download/pack?{urlencode(fields)}")

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(download, orders))
    for (scenario, seed, title), answer in zip(orders, answers, strict=True):
        assert answer == (200, pack(scenario, seed, title=title))
