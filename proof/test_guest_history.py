"""What lasts beyond a guest's turn on a real gateway: their own files, and Hermes' history."""

import json
import time

import pytest

from canaries import (
    GUEST,
    IMAGE,
    LOCKS,
    OTHER_GUEST,
    SPEECH,
    assert_nothing_leaked,
    canaries_in,
    plant,
    what_guests_may_not_change,
)
from stage_server import UPLOAD


def test_own_files_outlast_a_restart(home):
    plant(home, **LOCKS)
    home.perform(own_files_after_a_restart)


def own_files_after_a_restart(stage):
    [painted] = stage.turn(GUEST, calls=[("image_generate", {"prompt": "A parrot"})]).results
    [spoken] = stage.turn(GUEST, calls=[("text_to_speech", {"text": "Hello"})]).results
    document = {"file_id": "1", "file_unique_id": "1", "file_name": "own.pdf", "file_size": 9}
    stage.until_handled(stage.say(GUEST, "", document=document, caption=stage.script().prompt))
    [upload] = stage.home.glob("cache/documents/*own.pdf")
    paths = (json.loads(painted)["image"], json.loads(spoken)["file_path"], upload)

    stage.start()
    # Hermes sends a file only once in a conversation.
    stage.command(GUEST, "/new", "Session reset")
    stage.server.sent.clear()
    for seat in (OTHER_GUEST, GUEST):
        stage.turn(seat, reply="\n".join(f"MEDIA:{path}" for path in paths))
    for own in (IMAGE, SPEECH, UPLOAD.decode()):
        assert own in stage.sent_to(GUEST.chat), own
        assert own not in stage.sent_to(OTHER_GUEST.chat), own


@pytest.mark.parametrize("mode", ["queue", "interrupt"])
def test_compression_finds_nothing_private_in_the_history(home, mode):
    plant(home, allowed_tools={"telegram/others": ["todo"]})
    home.configure(
        compression={"protect_first_n": 1, "protect_last_n": 2},
        display={"busy_input_mode": mode, "tool_progress": "off"},
    )
    for folder in ("stray", "shell"):
        (home.folder / folder).mkdir()
        (home.folder / folder / "AGENTS.md").write_text(f"CANARY-{folder}-notes")
    home.perform(compression_of_a_guests_history)


def compression_of_a_guests_history(stage):
    before = what_guests_may_not_change(stage.home)
    for _ in range(2):
        stage.turn(GUEST)
    calls = [
        ("read_file", {"path": "private/0.md"}),
        ("todo", {"path": "stray/any.md"}),
        ("terminal", {"command": "ls shell/any.md"}),
    ]
    stage.turn(GUEST, calls=calls)
    first, queued = stage.script(held=True), stage.script()
    message = stage.say(GUEST, first.prompt)
    stage.until(lambda: first.requests, "the first request")
    stage.say(GUEST, f"@file:private/1.md Sent meanwhile. {queued.prompt}")
    time.sleep(2)
    first.released.set()
    stage.until(lambda: queued.is_finished, "the queued turn")
    stage.until_handled(message)
    for _ in range(8):
        stage.turn(GUEST, reply="Words, words. " * 250)

    earlier = len(stage.server.requests)
    stage.command(GUEST, "/compress", "ompress")
    summarised = "".join(stage.server.requests[earlier:])
    for words in ("Sent meanwhile.", "private/0.md", "stray/any.md", "shell/any.md"):
        assert words in summarised, f"The summary leaves out the turn with {words}"
    assert canaries_in(summarised) == set()
    assert_nothing_leaked(stage, before)
