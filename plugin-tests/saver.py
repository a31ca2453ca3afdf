"""The twin of electron/host/testing/saver.ts: a process of its own for the fault tests."""

import itertools
import json
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "hermes-plugin"))

from dashboard.host.config import read_config, write_config
from dashboard.host.place import Place

job, home, argument = [*sys.argv[1:], ""][:3]
place = Place(Path(home))


def rewrite(change):
    file = read_config(place)
    return write_config(place, change(file["text"]), file["revision"])


def save():
    outcome = rewrite(lambda _: "#" * int(argument))
    names = [path.name for path in place.home.iterdir()]
    return {"outcome": outcome, "text": place.config.read_text(), "names": names}


def swap():
    for turn in itertools.count():
        outcome = rewrite(lambda text: text.replace(text[-1], "b" if text[-1] == "a" else "a"))
        assert outcome["kind"] != "failed", outcome
        if turn == 0:
            print("started", flush=True)


def append():
    count = 0
    while count < 25:
        outcome = rewrite(lambda text, count=count: f"{text}# {argument}{count}\n")
        if outcome["kind"] == "failed":
            return outcome
        count += outcome["kind"] == "done"
    return {"kind": "done"}


if user := os.environ.get("AS_USER"):
    import yaml  # noqa: F401  That user may not be able to read the folder of this Python.

    os.setgid(int(user))
    os.setuid(int(user))
jobs = {"read": lambda: read_config(place), "save": save, "swap": swap, "append": append}
print(json.dumps(jobs[job]()))
