"""Hermes compresses from its history, unseen by plugins, so nothing private may get into that."""

import pytest

from fake_gateway import GUEST, OWNER, locked_to

TYPED = "See @file:secret.md"
EXPANDED = f"{TYPED}\n\n--- Attached Context ---\n\nCANARY"


@pytest.mark.parametrize(
    ("settings", "seat", "stored"),
    [
        (locked_to(), GUEST, TYPED),
        (locked_to(), OWNER, EXPANDED),
        (locked_to("read_file"), GUEST, EXPANDED),
        ({"disabled_tools": {"telegram/others": ["terminal"]}}, GUEST, EXPANDED),
    ],
)
def test_a_message_sent_during_a_turn_is_stored_without_a_refused_file(
    share, settings, seat, stored
):
    gateway = share(**settings)
    gateway.turn(seat)
    gateway.queued_turn(seat, EXPANDED)
    assert gateway.history == [{"role": "user", "content": stored}]


def test_so_is_a_message_with_an_image(share):
    gateway, image = share(**locked_to()), {"type": "image_url", "image_url": {"url": "data:"}}
    gateway.turn(GUEST)
    gateway.queued_turn(GUEST, [{"type": "text", "text": EXPANDED}, image])
    assert gateway.history[0]["content"] == [{"type": "text", "text": TYPED}, image]


@pytest.mark.parametrize(
    ("tool", "args", "is_hidden"),
    [
        ("read_file", {"path": "private/deep/any.md"}, True),
        ("read_file", {"path": "private/shared/soup.md"}, True),
        ("read_file", {"path": "Recipes/soup.md"}, False),
        ("read_file", {"path": "plain/any.md"}, False),
        ("web_search", {"workdir": "~/private"}, True),
        ("terminal", {"command": "ls private/any.md"}, True),
    ],
)
def test_a_call_leaves_hermes_no_path_to_notes_that_the_guest_may_not_read(
    share, user_folder, tool, args, is_hidden
):
    for folder in (".", "private", "Recipes"):
        (user_folder / folder).mkdir(exist_ok=True)
        (user_folder / folder / "AGENTS.md").write_text("Notes")
    folders = {"telegram/others": {"read": ["~/Recipes", "~/private/shared"]}}
    turn = share(**locked_to("read_file", "web_search"), folders=folders).turn(GUEST)
    # Hermes goes by the arguments that the tool ran with, or else by those that the model gave.
    held = [dict(args)]

    def run(final):
        assert final.keys() == args.keys()
        held.append(final)
        return "{}"

    turn.hermes.call(tool, dict(args), run, original_args=held[0], **turn.ids)
    assert held[-1].keys() == (set() if is_hidden else args.keys())
