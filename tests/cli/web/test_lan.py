"""`whist serve --lan`. Another machine is played by a second loopback address, or by ASGI's."""

import json
import re
import socket
from contextlib import closing, nullcontext
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import segno
from playwright.sync_api import expect
from starlette.testclient import TestClient

from tests.cli.running import refusal, whist
from tests.cli.web.browsing import new_window
from tests.cli.web.clients import client_of
from tests.cli.web.serving import RunningServer
from whistsolver.cli.web.app import STATIC, create_app
from whistsolver.cli.web.lan import Lan
from whistsolver.cli.web.searches import Searches

OTHER = "127.0.0.2"
FILES = [f"/static/{p.relative_to(STATIC).as_posix()}" for p in STATIC.rglob("*") if p.is_file()]


@pytest.fixture(scope="module")
def lan_server(tmp_path_factory):
    with socket.socket() as probe:
        try:
            probe.bind((OTHER, 0))
        except OSError:
            pytest.skip("This system has only one loopback address.")
    with RunningServer(tmp_path_factory.mktemp("games"), "--lan") as running:
        running.key = printed_key(running)
        running.cookie = f"whist-key-{running.port}={running.key}"
        yield running


def ask(server, method, path, source=OTHER, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, source_address=(source, 0))
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    body = "{}" if method == "POST" else None
    connection.request(method, path, body, {"Content-Type": "application/json", **headers})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def routes_of(server):
    paths = json.loads(ask(server, "GET", "/openapi.json", "127.0.0.1").body)["paths"]
    return [
        (method.upper(), re.sub(r"\{\w+\}", "0" * 16, path))
        for path, methods in paths.items()
        for method in methods
    ]


def test_another_machine_without_the_key_gets_nothing_on_any_route_or_file(lan_server):
    routes, key, name = routes_of(lan_server), lan_server.key, f"whist-key-{lan_server.port}"
    assert {("POST", "/api/hint"), ("GET", "/api/lan"), ("POST", "/api/play")} < set(routes)
    pages = [("GET", path) for path in ("/", "/openapi.json", "/no-such-page", *FILES)]
    ways = [
        ("", {}),
        ("?key=", {"Cookie": f"{name}="}),
        (f"?key={key[:-1]}", {"Cookie": f"{name}={key}x"}),
        ("?key=%C3%A5%FF", {"Cookie": f"{name}=å; whist-key-0={key}"}),
        ("", {"X_Forwarded_For": "127.0.0.1", "Host": "localhost"}),
    ]
    bodies = set()
    for method, path in (*routes, *pages, ("HEAD", "/"), ("OPTIONS", "/")):
        for query, headers in ways:
            response = ask(lan_server, method, path + query, **headers)
            assert (response.status, response.getheader("Set-Cookie")) == (403, None), path
            bodies.add(response.body)
    (body,) = bodies - {b""}
    assert b"scan its QR code" in body
    assert not list(lan_server.folder.iterdir())


def test_the_link_moves_the_key_to_a_cookie_that_opens_every_route(lan_server):
    response = ask(lan_server, "GET", f"/?key={lan_server.key}")
    assert (response.status, response.getheader("Location")) == (303, "/")
    cookie, *flags = response.getheader("Set-Cookie").split("; ")
    assert cookie == lan_server.cookie
    assert {"HttpOnly", "SameSite=lax", "Path=/"} <= set(flags)
    for path in ("/", FILES[0], "/api/games"):
        assert ask(lan_server, "GET", path, Cookie=cookie).status == 200
    for method, path in set(routes_of(lan_server)) - {("POST", "/api/play")}:
        assert ask(lan_server, method, path, Cookie=cookie).status != 403, path


def test_an_old_link_neither_locks_a_phone_out_nor_gives_out_the_key(lan_server):
    for source, headers in ((OTHER, {"Cookie": lan_server.cookie}), ("127.0.0.1", {})):
        response = ask(lan_server, "GET", "/?key=old&lang=sv", source, **headers)
        assert (response.status, response.getheader("Location")) == (303, "/?lang=sv")
        assert response.getheader("Set-Cookie") is None


@pytest.mark.parametrize("source", [OTHER, "127.0.0.1"])
def test_the_key_does_not_lift_the_checks_of_host_and_origin(lan_server, source):
    def status(method, path, **headers):
        return ask(lan_server, method, path, source, Cookie=lan_server.cookie, **headers).status

    assert status("POST", "/api/random", Origin=lan_server.url) == 200
    assert status("POST", "/api/random", Origin="http://other.example") == 403
    assert status("POST", "/api/random", Sec_Fetch_Site="cross-site") == 403
    assert status("GET", "/api/lan", Host="other.example") == 400
    assert status("GET", f"/?key={lan_server.key}", Host="other.example") == 400


@pytest.fixture
def adapters(monkeypatch):
    def have(**addresses):
        listed = [
            SimpleNamespace(
                nice_name=name, ips=[SimpleNamespace(ip=(ip, 0, 0) if ":" in ip else ip)]
            )
            for name, ip in {"lo": "127.0.0.1", **addresses}.items()
        ]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)

    return have


def client_at(address, lan, folder):
    app = create_app(Searches(threads=1, memory_mb=64), folder, "0.0.0.0", lan)
    return TestClient(app, base_url="http://192.168.1.20:8013", client=(address, 50000))


def test_only_the_computer_itself_is_given_the_link_and_its_code(adapters, tmp_path):
    adapters(vboxnet0="192.168.56.1", eth0="10.0.0.5", wlan0="192.168.1.20", en5="169.254.3.4")
    lan = Lan(8013)
    answer = client_at("127.0.0.1", lan, tmp_path).get("/api/lan").json()
    assert answer["link"] == f"http://192.168.1.20:8013/?key={lan.key}"
    assert [urlsplit(link).hostname for link in answer["other_links"]] == [
        "10.0.0.5",
        "192.168.56.1",
    ]
    inside = [list(map(int, row[4:-4])) for row in answer["qr"][4:-4]]
    assert inside == list(map(list, segno.make_qr(answer["link"]).matrix))

    phone = client_at("192.168.1.31", lan, tmp_path)
    assert phone.get("/").status_code == 403
    assert phone.get(answer["link"]).status_code == 200
    nothing = {"link": None, "other_links": [], "qr": None}
    assert phone.get("/api/lan").json() == {"on": True, **nothing}
    assert client_of(tmp_path).get("/api/lan").json() == {"on": False, **nothing}


def test_each_run_has_a_key_of_its_own():
    assert Lan(8013).key != Lan(8013).key


def test_lan_does_not_go_with_host():
    assert "not both" in refusal("serve --lan --host 127.0.0.1")


@pytest.mark.parametrize(
    ("host", "address", "names"),
    [
        ("0.0.0.0", "0.0.0.0", {"localhost", "192.168.1.20"}),
        ("0", "0.0.0.0", {"localhost", "192.168.1.20"}),
        ("[::]", "::", {"localhost", "fd00::20"}),
        ("192.168.1.20", "192.168.1.20", {"192.168.1.20"}),
        ("fd00::20", "fd00::20", {"fd00::20"}),
        ("desk.local", "192.168.1.20", {"desk.local"}),
        ("localhost", "127.0.0.1", set()),
        ("::1", "::1", set()),
    ],
)
def test_a_host_that_others_can_reach_gets_a_key(
    adapters, monkeypatch, tmp_path, host, address, names
):
    adapters(wlan0="192.168.1.20", wlan1="fd00::20", wlan2="fe80::1")
    apps, listener = [], SimpleNamespace(getsockname=lambda: (address, 8013))
    monkeypatch.setattr("whistsolver.cli.web.server.listen", lambda *_: nullcontext(listener))
    monkeypatch.setattr(
        "whistsolver.cli.web.server.Server.run",
        lambda self, _: (apps.append(self.config.app), self._on_ready()),
    )
    printed = whist("serve --host", host, "--games-folder", tmp_path).stdout
    links = list(map(urlsplit, re.findall(r"http://\S+key=\S+", printed)))
    assert {link.hostname for link in links} == names
    for link in links:
        other = TestClient(apps[0], headers={"Host": link.netloc}, client=("192.168.1.31", 50000))
        assert other.get("/api/play").status_code == 403
        assert other.get(f"/?{link.query}").status_code == 200
        assert other.get("/api/play").json() == {"games": []}


@pytest.fixture
def printed(monkeypatch, tmp_path):
    monkeypatch.setattr("whistsolver.cli.web.server.Server.run", lambda self, _: self._on_ready())
    return lambda **more: whist("serve --lan --port 0 --games-folder", tmp_path, **more)


def test_the_terminal_draws_the_code_of_the_link_that_it_prints(adapters, printed):
    adapters(wlan0="192.168.1.20", docker0="172.17.0.1")
    result = printed()
    link, other = re.findall(r"http://\S+key=\S+", result.stdout)
    assert (urlsplit(link).hostname, urlsplit(other).hostname) == ("192.168.1.20", "172.17.0.1")
    lines = [line for line in result.stdout.splitlines() if "█" in line]
    dark = [[int(mark not in light) for mark in line] for line in lines for light in ("█▀", "█▄")]
    code = list(map(list, segno.make_qr(link).matrix))
    assert [row[4:-4] for row in dark[4 : 4 + len(code)]] == code
    assert "???" not in printed(charset="ascii").stdout


def test_a_computer_on_no_network_is_told_so(adapters, printed):
    adapters()
    result = printed()
    assert "on no network" in result.stderr
    assert "/?key=" in result.stdout


def printed_key(server):
    return re.search(r"\?key=([\w-]+)", server.process.stdout.readline())[1]


def let_in(server, key):
    """The cookie that another machine gets from the link."""
    return ask(server, "GET", f"/?key={key}").getheader("Set-Cookie").partition(";")[0]


@pytest.mark.usefixtures("lan_server")
def test_after_a_restart_a_phone_needs_the_new_key_and_then_finds_its_game(tmp_path):
    with RunningServer(tmp_path, "--lan") as server:
        old = let_in(server, old_key := printed_key(server))
        state = json.loads(ask(server, "POST", "/api/play", Cookie=old).body)
        game = f"/api/play/{state['id']}"
        server.restart()
        for path in (game, f"/?key={old_key}"):
            assert ask(server, "GET", path, Cookie=old).status == 403
        new = let_in(server, printed_key(server))
        # With the same name, it takes the old one's place.
        assert new.partition("=")[0] == old.partition("=")[0]
        assert json.loads(ask(server, "GET", game, Cookie=new).body) == state


def test_a_link_to_a_deal_opens_on_a_second_device_that_has_the_key(lan_server, browser):
    url, deal = lan_server.url, "#/analyse?deal=N:AQ...+43...+52...+K6...&leader=W"

    def from_the_other_machine(route):
        # A browser cannot choose its own address, so its requests are passed on from the other.
        request = route.request
        connection = HTTPConnection("127.0.0.1", lan_server.port, source_address=(OTHER, 0))
        with closing(connection):
            path = request.url.removeprefix(url)
            connection.request(request.method, path, request.post_data, request.all_headers())
            answer = connection.getresponse()
            route.fulfill(status=answer.status, headers=dict(answer.headers), body=answer.read())

    with new_window(browser, url) as device:
        device.route("**", from_the_other_machine)
        page = device.new_page()
        assert page.goto(f"/{deal}").status == 403
        page.goto(f"/?key={lan_server.key}{deal}")
        expect(page.locator("[data-result]")).to_contain_text("North-South 2, East-West 0")
        assert lan_server.key not in page.url
        later = device.new_page()
        later.goto(f"/{deal}")
        expect(later.locator("[data-result]")).to_contain_text("North-South 2, East-West 0")
