"""Reads question.json in the working folder and leaves answer.json there.

Files rather than pipes, because Hermes and its plugins print what they like.
"""

import json
import os
import shutil
import signal
import site
import sys
import threading
from pathlib import Path
from typing import Any

from .catalog import engine_tools, read_catalog, unloaded_plugins
from .places import Misses, cause_of
from .platforms import observed_rules, selected_tools
from .restrictions import keep_to
from .start import add_custom_toolsets, add_servers, start_hermes


def _answer(question: dict[str, Any]) -> dict[str, Any]:
    misses = Misses()
    config = start_hermes()
    catalog = read_catalog(misses)
    engine: dict[str, Any] = {}
    unloaded = enabled = question["config"]["plugins"]["enabled"]
    selected = []
    with misses.of("context.engine"):
        engine = engine_tools(config)
        catalog["tools"] = {**engine, **catalog["tools"]}
    with misses.of("plugins"):
        unloaded = unloaded_plugins(enabled, config)
    with misses.of("rules"):
        catalog["rules"] = observed_rules()
    with misses.of("selection"):
        add_custom_toolsets(question["customToolsets"], config)
        add_servers(question["servers"], config)
        for platform in dict.fromkeys(["cli", "tui", "desktop", "acp", *catalog["platforms"]]):
            with misses.of(platform):
                tools = selected_tools(platform, config, engine)
                selected.append({"surface": platform, "tools": tools})
    return {"catalog": catalog, "selected": selected, "unloaded": unloaded, "misses": misses.noted}


def _end_with_toolboard(pipe: int, scratch: Path) -> None:
    """Removes the scratch home and exits once Toolboard has gone, and so closed the pipe."""
    os.read(pipe, 1)
    # rmtree removes a symlink or a junction itself, and never enters one.
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


def main() -> None:
    scratch = Path.cwd().resolve()
    question = json.loads((scratch / "question.json").read_bytes())
    # Keep the pipe for ourselves, so that a plugin which reads standard input finds it empty.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_end_with_toolboard, args=(pipe, scratch), daemon=True).start()
    # Ctrl+C is ignored here: it ends Toolboard, and the thread above then tidies up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.path.insert(0, sys.argv[1])
    for packages in sys.argv[2:]:
        site.addsitedir(packages)
    keep_to(scratch)
    try:
        text = json.dumps(_answer(question))
    except Exception as error:
        text = json.dumps({"error": cause_of(error)})
    (scratch / "answer.json").write_text(text, encoding="utf-8")
    # Exit at once, since Hermes' threads and exit handlers would keep the user waiting.
    os._exit(0)


main()
