"""Answers for the plugin in `shared/resolve/twin.test.ts`, which compares it with the board.

It reads JSON from standard input: the registered tools, and cases of settings with callers.
"""

import json
import logging
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "hermes-plugin"))

from runtime.denial import EVERYTHING, resolve_denial
from runtime.limits import Limits
from runtime.parts import Origin
from runtime.rules import EVERYWHERE, Standing
from runtime.settings import Settings


def origin_of(caller):
    return Origin(
        caller["platform"],
        chat_type=caller.get("chatType", ""),
        chat=caller.get("chat", ""),
        thread=caller.get("thread", ""),
        parent_chat=caller.get("parentChat", ""),
        user="" if caller.get("shared") else caller.get("user", ""),
        job=caller.get("job", ""),
        route=caller.get("route", ""),
    )


def covered(denial, registered):
    return sorted(tool for tool in registered if denial.covers(tool))


def answer(rules, caller, registered):
    origin = origin_of(caller)
    parts = rules.parts_of(origin)
    limits = rules.limits_of((origin.platform, *parts, EVERYWHERE))
    if limits is None:
        return {"withheld": covered(EVERYTHING, registered)}
    folders = {json.dumps([sorted(each.read), sorted(each.write)]) for each in limits.folders}
    return {
        "withheld": covered(resolve_denial(limits, registered), registered),
        "approval": covered(resolve_denial(Limits(limits.approval), registered), registered),
        "folders": [json.loads(each) for each in folders],
        "commands": sorted(limits.commands or ()),
        "isGuest": rules.standing_of(origin) is Standing.GUEST,
    }


def main():
    logging.disable()
    question = json.load(sys.stdin)
    answers = []
    for case in question["cases"]:
        entries = {"toolboard": {"settings": case["settings"]}}
        rules = Settings().read({"plugins": {"enabled": ["toolboard"], "entries": entries}})
        answers.append([answer(rules, each, question["registered"]) for each in case["callers"]])
    json.dump(answers, sys.stdout)


if __name__ == "__main__":
    main()
