"""What a room and the relay refuse: bad messages, other seats' secrets, strangers, floods and slow phones."""

import contextlib
import http.client
import json
import socket
import subprocess
import sys
from types import SimpleNamespace
from typing import get_args, get_origin
from urllib.parse import urlsplit

import msgspec
import psutil
import pytest
import websocket
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from tornado import httpserver, netutil, web
from tornado import websocket as sockets

import crosswidgets as cw
from crosswidgets.protocol import asked
from crosswidgets.rooms import limits, network, protocol, records, relay, server
from crosswidgets.screens.snapshot import snapshot

from ..examples import Nim, Pile
from ..phones import PATIENCE, Phone, act, dial, eventually, panel, tidy  # noqa: F401

SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.too_slow],
)
TEXT = st.text(st.characters(exclude_categories=()), max_size=12)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
TYPED = {
    str: TEXT,
    int: st.integers(-2, 3),
    bool: st.booleans(),
    dict: st.dictionaries(TEXT, VALUES, max_size=2),
}
FIELDS = {kind.__struct_config__.tag: msgspec.structs.fields(kind) for kind in get_args(asked.FromPhone)}


@st.composite
def near_messages(draw):
    """Messages of a real type, whose fields are each right, wrong or missing."""
    kind = draw(st.sampled_from(list(FIELDS)))
    fields = {
        field.name: TYPED.get(get_origin(field.type) or field.type, VALUES) | VALUES for field in FIELDS[kind]
    }
    return {"type": kind, "id": 1} | draw(
        st.fixed_dictionaries(fields) | st.fixed_dictionaries({}, optional=fields)
    )


def fetch(url):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)
    connection.request("GET", f"{parts.path}?{parts.query}")
    response = connection.getresponse()
    body = response.read().decode()
    connection.close()
    return SimpleNamespace(status=response.status, headers=response.headers, body=body)


@SEEDED
@given(st.binary() | st.text() | VALUES.map(json.dumps) | near_messages().map(json.dumps))
def test_the_parser_refuses_or_returns_a_message_that_can_be_saved(raw):
    try:
        number, parsed = protocol.parse(raw)
    except protocol.Refused:
        return
    message = msgspec.to_builtins(parsed)
    assert type(number) is int and isinstance(parsed, asked.FromPhone)
    assert json.loads(json.dumps(message, allow_nan=False, ensure_ascii=False).encode()) == message


@pytest.mark.parametrize("args", ["[" * 3000 + "]" * 3000, "NaN", "1e999", "9" * 5000, '"\\ud800"', "9" * 20])
def test_the_parser_refuses_values_that_would_break_a_save(args):
    template = '{"type": "check", "id": 1, "prompt": "", "args": {"x": %s}}'
    assert protocol.parse(template % "1")[1].args == {"x": 1}
    with pytest.raises(protocol.Refused):
        protocol.parse(template % args)


def test_every_message_is_answered_and_none_moves_for_another_seat(monkeypatch):
    monkeypatch.setattr(limits, "RATE", 10**9)
    game = Nim().start(2)
    phone = Phone(cw.Room(game), "Ada", "Player 2")

    @SEEDED
    @given(near_messages())
    def send(message):
        answer = phone.ask(message.pop("type"), **{name: message[name] for name in message if name != "id"})
        assert "That failed" not in json.dumps(answer)

    send()
    assert game.step == 0 and phone.now()["board"]["viewer"] == "Player 2"


@pytest.mark.parametrize("name", ["", " ", "x" * 41, "a\u202eb", "\u200d", "a\0", "Player 2", "<host>"])
def test_a_name_that_cannot_be_read_or_passes_for_a_seat_is_refused(name):
    with pytest.raises(protocol.Refused):
        protocol.player_name(name)


@pytest.mark.parametrize("name", ["Zoë", "李明", "O'Neil", "علی\u200cرضا", "<b>Ada</b>"])
def test_real_names_are_kept_as_typed(name):
    assert protocol.player_name(f" {name} ") == name


def test_a_phone_has_no_host_powers_and_cannot_use_another_seats_prompt():
    game = cw.CrossClues().start(["Ada", "Ben"], seed=1)
    game._session.notify("note", "For the host's eyes")
    room = cw.Room(game)
    ada, ben = Phone(room, "Zoe", "Ada"), Phone(room, "Yan", "Ben")
    for kind in "undo", "everything", "viewer", "download", "moves", "python", "log", "room", "rematch":
        assert ben.ask(kind)["problem"] == {"message": "A phone cannot do that."}
    with game._session.lock:
        end = next(p["id"] for p in snapshot(game, host=True)["prompts"] if p["move"] == "end")
    args = {"card": game.view("Ada").hand[0], "word": "gentle"}
    for prompt, given_args in (end, {}), (ada.prompt("clue"), args):
        for kind in "move", "check":
            problem = ben.ask(kind, prompt=prompt, args=given_args, overrule=True)["problem"]
            assert problem["rule"]["id"] == "stale" and not problem["detail"]
    assert game.step == 0 and "host's eyes" not in "".join(ben.heard)


def heard_in_crosscurrent(roles, seat):
    """Everything that one phone is sent through a deal and a vote, less the ids that are random."""
    game = cw.Crosscurrent().start(list("ABCDE"), seed=1, chance="manual")
    game.play(cw.CHANCE, "deal", roles=roles, captain="A")
    game.chance = "auto"
    with cw.Room(game) as room:
        phone = Phone(room, "Zoe", seat)
        game.play("A", "nominate", partner="B")
        phone.until(lambda state: state["board"]["step"] == game.step)
        game.play("E", "vote", approve=roles[4] == "alliance")
        phone.until(lambda state: state["board"]["step"] == game.step)
        phone.do("sheet")
    return "\n".join(phone.heard).replace(game._session.epoch, "").replace(phone.token, "")


def test_twin_games_send_a_phone_the_same_bytes_unless_its_seat_knows_the_difference():
    one = ["alliance", "alliance", "mole", "mastermind", "alliance"]
    other = ["alliance", "alliance", "mole", "alliance", "mastermind"]
    assert heard_in_crosscurrent(one, "A") == heard_in_crosscurrent(other, "A")
    assert heard_in_crosscurrent(one, "C") != heard_in_crosscurrent(other, "C")


@pytest.mark.parametrize("approve", [False, True])
@pytest.mark.parametrize("kind", ["crosstalk", "crosscheck"])
def test_checking_or_submitting_for_approval_does_not_tell_right_from_wrong(kind, approve):
    if kind == "crosstalk":
        game, move, name = cw.CrossTalk(keywords=["lighthouse"]).start(4, seed=1), "guess", "text"
    else:
        game, move, name = cw.Crosscheck().start(2, seed=1), "answer", "word"
    while move not in [prompt.move for prompt in game.prompts(game.waiting[0])]:
        made = game.suggest(game.waiting[0])
        game.play(game.waiting[0], made.name, **made.args)
    right = game.state.keyword if kind == "crosstalk" else game.state.cards[-1].answer
    room, step = cw.Room(game), game.step
    phone = Phone(room, "Zoe")
    act(room, asked.RoomSeat(panel(room)["players"][0]["id"], (1, game.waiting[0])))
    act(room, asked.RoomSwitch("approve", approve))
    prompt, told = phone.prompt(move), []
    for word in right, "Q" * len(right):
        answer = phone.do("move" if approve else "check", prompt=prompt, args={name: word}, overrule=False)
        told.append(json.dumps([answer, phone.state]).replace(word, ""))
    assert told[0] == told[1] and game.step == step


def test_a_mistake_in_a_class_game_goes_to_the_teacher_and_not_to_the_phone():
    class Broken(Nim):
        @cw.move
        def take(self, state, seat, count: str):
            return Pile(state.players, int(f"secret{count}"))

    game = Broken().start(1)
    phone = Phone(cw.Room(game), "Ada", "Player 1")
    assert phone.move("take", count="1") == {
        "message": "That failed, and nothing has changed. Tell the teacher."
    }
    assert (
        "secret1" in game._session.notices["phone"].detail
        and "secret1" not in game._session.notices["phone"].text
    )
    assert "secret1" not in json.dumps([phone.now(), phone.heard])


def test_the_rule_sheet_does_not_name_words_of_a_secret_list():
    rules = cw.Crosscheck(book="cat: a pet\nhippo4potamuses: river animals", fill="adults")
    assert "hippo4potamuses" in " ".join(rules.setup_notes()).lower()
    sheet = Phone(cw.Room(rules.start(1)), "Ada", "Player 1").do("sheet")
    assert sheet["rules"] and "hippo4potamuses" not in json.dumps(sheet).lower()


@pytest.fixture(params=["direct", "relayed"])
def route(request):
    """Turns a room into its address: its own, or that through the relay under a base URL."""
    if request.param == "direct":
        yield lambda room: room.url
        return
    with serving(relay.handlers("/user/a.b/")) as port:
        yield lambda room: f"http://127.0.0.1:{port}/user/a.b/crosswidgets/{room._venue.code}"


@contextlib.contextmanager
def serving(routes):
    """A tornado server on loopback, on a thread of its own."""
    thread, (bound,) = server.RoomThread(), netutil.bind_sockets(0, "127.0.0.1")
    listener = thread.call(lambda: httpserver.HTTPServer(web.Application(routes)))
    thread.call(lambda: listener.add_sockets([bound]))
    try:
        yield bound.getsockname()[1]
    finally:
        thread.call(listener.stop)
        thread.stop()


def test_the_page_has_a_strict_policy_and_only_its_own_games_bundle(route):
    url = route(cw.Room(cw.CrossTalk().start(4), check_seats=False))
    page = fetch(url[:-11] + url[-11:].upper() + "/")
    policy = page.headers["Content-Security-Policy"]
    assert f"connect-src 'self' ws://{urlsplit(url).netloc} " in policy
    assert "default-src 'none'" in policy and "unsafe" not in policy and "Set-Cookie" not in page.headers
    assert f"script-src 'nonce-{page.body.split('nonce=')[1].split(chr(34))[1]}';" in policy
    assert page.body.count("<script") == 1 and f'src="{urlsplit(url).path}/phone-crosstalk.js"' in page.body
    assert fetch(f"{url}/phone-crosstalk.js").headers["Content-Type"].startswith("text/javascript")
    assert Phone(url, "Ada", "Player 1").state["board"]["viewer"] == "Player 1"


def test_every_other_address_gets_the_same_answer_and_locks_nobody_out(route):
    url = route(cw.Room(Nim().start(2)))
    root = url[:-11]
    others = [root, f"{root}aaaaa-aaaaa", f"{root}aaaaa-aaaaa/phone-generic.js", f"{root}aaaaa-aaaaa/socket"]
    others += [f"{url}/phone-board.js", f"{url}/../relay", f"{url}?game=%22%3E", f"{root}relay", url[:-1]]
    assert len({(answer.status, answer.body) for answer in map(fetch, others * 5)}) == 1
    assert fetch(others[0]).status == 404 and fetch(url).status == 200


def test_codes_are_too_many_to_try():
    codes = {records.new_code() for _ in range(500)}
    assert len(codes) == 500 and len(set("".join(codes)) - {"-"}) ** 10 > 10**14


def test_the_relay_gives_nothing_to_whatever_has_taken_a_dead_rooms_port():
    received = []

    class Squatter(sockets.WebSocketHandler):
        def on_message(self, message):
            received.append(message)

    with serving([(".*", Squatter)]) as taken, serving(relay.handlers("/")) as port:
        records.write({"code": "aaaaa-bbbbb", "kind": "generic", "port": taken, "key": "k", "proof": "p"})
        phone = Phone(f"http://127.0.0.1:{port}/crosswidgets/aaaaa-bbbbb", greeting=None)
        phone.socket.send('{"type": "hello", "id": 1, "token": "precious"}')
        assert phone.close_code() == relay.AWAY
    assert not received


def test_the_relay_refuses_beyond_its_limit_and_frees_what_has_closed(monkeypatch):
    monkeypatch.setattr(limits, "RELAYED", 1)
    monkeypatch.setattr(relay.Relay, "relayed", set())
    room = cw.Room(Nim().start(2))
    with serving(relay.handlers("/")) as port:
        url = f"http://127.0.0.1:{port}/crosswidgets/{room._venue.code}"
        first = Phone(url)
        with pytest.raises(websocket.WebSocketBadStatusException, match="503"):
            dial(url)
        first.socket.shutdown()
        eventually(lambda: not relay.Relay.relayed and not room._venue.phones)
        assert Phone(url).state["stage"] == "name"


def test_loading_the_relay_loads_no_game_or_widget():
    script = """
import sys, crosswidgets.rooms.relay
assert not {"numpy", "anywidget", "segno", "crosswidgets.play.game"} & {*sys.modules}
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_an_oversized_or_unreadable_message_closes_that_socket_alone(route):
    url = route(cw.Room(Nim().start(2)))
    good, large, garbled = Phone(url, "Ada", "Player 1"), Phone(url), Phone(url)
    # Only the frame's header is sent: the refusal does not wait for the rest.
    large.socket.sock.sendall(b"\x81\xfe" + (limits.MESSAGE + 1).to_bytes(2))
    garbled.socket.send("{")
    assert (large.close_code(), garbled.close_code()) == (1009, server.ABUSE)
    assert good.move("take", count=1) is None


def test_a_flood_is_refused_then_cut_off_and_coming_back_does_not_reset_it(monkeypatch):
    monkeypatch.setattr(limits, "RATE", 0)
    room = cw.Room(Nim().start(2))
    good, flood = Phone(room, "Ada", "Player 1"), Phone(room, "Eve")
    answers = ["problem" in flood.ask("ping") for _ in range(2 * limits.BURST - 1)]
    assert answers == [False] * limits.BURST + [True] * (limits.BURST - 1)
    flood.socket.send('{"type": "ping", "id": 0}')
    assert flood.close_code() == server.ABUSE
    with pytest.raises(ConnectionError):
        Phone(room, token=flood.token).now()
    assert good.move("take", count=1) is None


def test_idle_pages_give_way_to_players_and_the_limits_on_people_hold(monkeypatch):
    for name, limit in {"PLAYERS": 2, "SCREENS": 1, "TABS": 1}.items():
        monkeypatch.setattr(limits, name, limit)
    room = cw.Room(Nim().start(2))
    ada, _, idle, _ = Phone(room, "Ada"), Phone(room, "Ben"), Phone(room), Phone(room, greeting="watch")
    assert "full" in idle.ask("join", name="Cy")["problem"]["message"]
    assert "watching already" in Phone(room, greeting=None).ask("watch")["problem"]["message"]
    monkeypatch.setattr(limits, "CONNECTIONS", 5)
    assert Phone(room, token=ada.token).state["name"] == "Ada"
    assert (idle.close_code(), ada.close_code()) == (server.BUSY, 4000)


def test_a_silent_connection_is_dropped(monkeypatch):
    room = cw.Room(Nim().start(2))
    monkeypatch.setattr(limits, "GREETING", 0.01)
    assert Phone(room, greeting=None).close_code() == server.BUSY


def test_a_phone_that_stops_reading_stalls_nobody_and_catches_up(monkeypatch):
    class Wordy(Nim):
        def view(self, state, seat):
            return {"stones": state.stones, "filler": "x" * 500_000 if seat == "Slow" else ""}

    monkeypatch.setattr(limits, "RATE", 10**9)
    game = Wordy(stones=1000).start(["Fast", "Slow"])
    room = cw.Room(game)
    fast, slow = Phone(room, "Ada", "Fast"), Phone(room, "Ben", "Slow")
    (held,) = list(room._venue.players.values())[1].phones
    for _ in range(60):
        assert fast.move("take", count=1) is None
        game.play("Slow", "take", count=1)
        assert len(held.ws_connection.stream._write_buffer) < 3_000_000
    slow.until(lambda state: state["board"]["step"] == 120)
    assert len(slow.heard) < 60


@pytest.fixture
def bound(monkeypatch):
    """The addresses that rooms ask to listen on. Whatever they ask for, they get loopback."""
    asked, bind = [], server.bind
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.20", "10.0.0.5"])
    monkeypatch.setattr(
        server, "bind", lambda address, port: asked.append(address) or bind("127.0.0.1", port)
    )
    return asked


def test_a_room_listens_on_loopback_alone_until_the_teacher_opts_in(bound):
    game = Nim().start(2)
    room = cw.Room(game)
    assert bound == ["127.0.0.1"] and room.url.startswith("http://127.0.0.1:")
    assert cw.Room(game, lan=True).url.startswith("http://192.168.1.20:") and bound[1:] == ["192.168.1.20"]
    phone = Phone(room.url.replace("192.168.1.20", "127.0.0.1"))
    assert cw.Room(game).url.startswith("http://127.0.0.1:"), "taking lan=True out of the cell ends it"
    assert phone.close_code() == server.BUSY
    act(room, asked.RoomLan(address="10.0.0.5"))
    assert cw.Room(game).url.startswith("http://10.0.0.5:"), "the button's choice outlasts the cell"
    assert cw.Room(game, lan=False).url.startswith("http://127.0.0.1:")
    with pytest.raises(ValueError, match="Use lan=True"):
        cw.Room(game, lan="0.0.0.0")
    assert bound == ["127.0.0.1", "192.168.1.20", "10.0.0.5"]


def test_the_wifi_address_comes_before_virtual_ones_and_no_network_is_explained(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.1.1.1", "wlan0": "192.168.1.20"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in cards.items()}
    running = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: running)
    assert network.lan_addresses() == ["192.168.1.20", "172.17.0.1"]
    running.clear()
    with pytest.raises(ValueError, match="on no network"):
        cw.Room(Nim().start(2), lan=True)
