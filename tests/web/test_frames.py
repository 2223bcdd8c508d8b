"""The short way for a socket's messages agrees with the library, however the bytes are cut."""

import random
import socket
import time

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from wallwise.web import frames


def from_a_client(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def test_a_text_of_any_length_is_framed_as_the_library_does():
    for size in 0, 125, 126, 65_535, 65_536:
        assert frames.text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(
            mask=False
        )


def test_only_one_whole_short_text_is_read_without_the_library():
    dice = random.Random(0)
    for size in range(126):
        text = bytes(dice.randrange(128) for _ in range(size))
        frame = from_a_client(text)
        assert (frames.lone_text(frame), frames.are_whole(frame * 2)) == (text.decode(), True)
        assert frames.lone_text(frame * 2) is None
        for cut in range(1, len(frame)):
            assert (frames.lone_text(frame[:cut]), frames.are_whole(frame[:cut])) == (None, False)
    unfinished, unmasked = from_a_client(b"a", fin=False), frames.text_frame(b"hello")
    for other in unfinished, unmasked, from_a_client(b"x" * 126):
        assert (frames.lone_text(other), frames.are_whole(other)) == (None, False)
    for other in from_a_client(b"\xff"), from_a_client(b"a", Opcode.PING):
        assert (frames.lone_text(other), frames.are_whole(other)) == (None, True)


def test_the_rest_of_a_frame_is_not_taken_for_a_message_that_it_looks_like(server):
    game = server.guest().post("/api/games", json={"mode": "duel"}).json()
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/games/{game['id']}/ws"))
    client.send_request(client.connect())
    pong = from_a_client(b'{"type": "pong"}')
    ping = bytes([0x89, 0x80 | len(pong), 0, 0, 0, 0])  # whose payload is that frame
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        line.sendall(b"".join(client.data_to_send()))
        while client.state is State.CONNECTING:
            client.receive_data(line.recv(65_536))
        for piece in ping, pong, from_a_client(b"nonsense"):
            line.sendall(piece)
            time.sleep(0.05)
        seen = []
        while not any(frame.data.startswith(b'{"type":"error"') for frame in seen):
            client.receive_data(line.recv(65_536))
            seen += [event for event in client.events_received() if isinstance(event, Frame)]
    assert [frame.data for frame in seen if frame.opcode is Opcode.PONG] == [pong]
