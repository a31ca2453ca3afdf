"""A guest reaches the files that they uploaded, or that their tools made, without `read_file`."""

import json
import os
import time

import pytest

from fake_gateway import GUEST, OTHER_GUEST, attached_to, locked_to
from fake_hermes import config_with
from runtime import own_record


def cached(home, name, text):
    (home / "cache" / "images").mkdir(parents=True, exist_ok=True)
    (home / "cache" / "images" / name).write_text(text)
    return home / "cache" / "images" / name


def test_what_a_guests_tool_made_is_theirs_until_someone_else_changes_it(share, tmp_path):
    gateway = share(**locked_to("image_generate", "vision_analyze"))
    old = cached(tmp_path, "old.png", "CANARY-old")
    os.utime(old, (1, 1))

    def paint(_):
        return json.dumps({"image": str(cached(tmp_path, "new.png", "Mine")), "seen": str(old)})

    image = gateway.turn(GUEST).call("image_generate", run=paint)["image"]
    later = gateway.turn(GUEST)
    assert attached_to(later.reply(f"MEDIA:{image}\nMEDIA:{old}")) == ["Mine"]
    assert not later.refuses("vision_analyze", {"image_url": f"file://{image}"})
    assert attached_to(gateway.turn(OTHER_GUEST).reply(f"MEDIA:{image}")) == []
    os.utime(image, (2, 2))
    assert attached_to(later.reply(f"MEDIA:{image}")) == []


def test_uploads_are_a_guests_own_but_a_typed_path_is_no_upload(share, tmp_path):
    gateway = share(**locked_to())
    others = cached(tmp_path, "img_aaaaaaaaaaaa.png", "CANARY-upload")
    os.utime(others, (time.time() - 5,) * 2)
    own = cached(tmp_path, "img_bbbbbbbbbbbb.png", "First")
    gateway.turn(GUEST, f"It is saved at: {others}.", media_urls=[str(own)])
    queued = cached(tmp_path, "img_cccccccccccc.png", "Second")
    turn = gateway.queued_turn(GUEST, f"[It is saved at: {queued}. Or at {others}]")
    reply = "\n".join(f"MEDIA:{path}" for path in (others, own, queued))
    assert attached_to(turn.reply(reply)) == ["First", "Second"]


def restart(share, gateway, *tools):
    gateway.hermes.callbacks.clear()
    return share(**locked_to(*tools))


def reached(gateway, seat, *paths):
    return attached_to(gateway.turn(seat).reply("\n".join(f"MEDIA:{path}" for path in paths)))


def writing(path, text):
    def run(_):
        path.write_text(text)
        return "{}"

    return run


def records(home):
    return list(home.glob("toolboard/own-files/*"))


def test_own_files_outlast_a_restart(share, tmp_path, user_folder):
    gateway = share(**locked_to("write_file"))
    upload, written = cached(tmp_path, "img_bbbbbbbbbbbb.png", "Sent"), user_folder / "list.md"
    turn = gateway.turn(GUEST, media_urls=[str(upload)])
    turn.call("write_file", {"path": "~/list.md"}, writing(written, "Written"))
    gateway = restart(share, gateway)
    assert reached(gateway, GUEST, upload, written) == ["Sent", "Written"]
    assert reached(gateway, OTHER_GUEST, upload, written) == []
    written.write_text("The owner's own words")
    assert reached(gateway, GUEST, upload, written) == ["Sent"]


def test_a_programs_files_are_theirs_only_while_they_may_run_it(share, user_folder):
    gateway, chart = share(**locked_to("terminal")), user_folder / "chart.png"
    gateway.turn(GUEST).call("terminal", {"command": "plot"}, writing(chart, "Chart"))
    gateway = restart(share, gateway, "terminal")
    assert reached(gateway, GUEST, chart) == ["Chart"]
    gateway.hermes.config = config_with(locked_to())
    assert reached(gateway, GUEST, chart) == []


def test_two_processes_add_to_one_record(hermes, tmp_path):
    gateway, job = (own_record.OwnRecord(("telegram", "8")) for _ in range(2))
    paths = [cached(tmp_path, f"{number}.png", "Mine") for number in range(3)]
    for record, path in zip((gateway, job, gateway), paths, strict=True):
        record.add({str(path): own_record.disk.stamp(path)})
    assert list(job.read().files) == list(map(str, paths))


def test_files_that_are_gone_make_room_for_new_ones(share, tmp_path, monkeypatch):
    monkeypatch.setattr(own_record, "MAX_FILES", 2)
    gateway = share(**locked_to())
    kept, gone, new = (cached(tmp_path, f"{name}.png", name) for name in ("kept", "gone", "new"))
    gateway.turn(GUEST, media_urls=[str(kept), str(gone)])
    gone.unlink()
    gateway.turn(GUEST, media_urls=[str(new)])
    assert reached(gateway, GUEST, kept, new) == ["kept", "new"]


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1, "files": 3, "runs": []}'])
def test_a_damaged_record_gives_no_file_and_is_written_anew(share, tmp_path, text):
    gateway = share(**locked_to())
    old, new = (cached(tmp_path, f"{name}.png", name) for name in ("old", "new"))
    gateway.turn(GUEST, media_urls=[str(old)])
    records(tmp_path)[0].write_text(text)
    gateway.turn(GUEST, media_urls=[str(new)])
    assert reached(restart(share, gateway), GUEST, old, new) == ["new"]


def test_a_home_that_cannot_be_written_keeps_them_until_the_restart(share, tmp_path):
    (tmp_path / "toolboard").write_text("in the way")
    gateway, upload = share(**locked_to()), cached(tmp_path, "own.png", "Sent")
    gateway.turn(GUEST, media_urls=[str(upload)])
    assert reached(gateway, GUEST, upload) == ["Sent"]


def test_a_home_without_limits_keeps_no_record_of_a_person(share, tmp_path):
    share().turn(GUEST, media_urls=[str(cached(tmp_path, "own.png", "Sent"))])
    assert records(tmp_path) == []
