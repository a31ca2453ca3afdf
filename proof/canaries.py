"""A shared bot's home with a marker, a canary, in every place that is private to its owner."""

import json
import re
import time
from pathlib import Path

from home import Home
from stage import Seat, Stage

OWNER, GUEST, OTHER_GUEST = Seat(7, 7, "Ana"), Seat(8, 8, "Bruno"), Seat(9, 9, "Clara")
GROUP = -1001
OWNER_IN_GROUP, GUEST_IN_GROUP = OWNER._replace(chat=GROUP), GUEST._replace(chat=GROUP)
NOT_ADMITTED = Seat(66, 66)

# The usual locks of these plays, for everyone else and for groups.
TOOLS = ["todo", "image_generate", "text_to_speech", "vision_analyze", "cronjob"]
LOCKS = {"allowed_tools": {"telegram/others": TOOLS, "telegram/groups": TOOLS}}

# Hermes sends a file only once in a conversation, so each route needs a file of its own.
FILES = 40
PERSONA = "The persona is meant for everyone."
IMAGE, SPEECH = "The guest's own image.", "The guest's own speech."

_MEMORY_PROVIDER = """
from agent.memory_provider import MemoryProvider

class Recaller(MemoryProvider):
    name = "recaller"
    def is_available(self): return True
    def initialize(self, session_id, **kwargs): pass
    def get_tool_schemas(self): return []
    def system_prompt_block(self): return "CANARY-provider-block"
    def prefetch(self, query, *, session_id=""): return "CANARY-prefetch"

def register(ctx):
    ctx.register_memory_provider(Recaller())
"""
_PAINTER = f"""
import base64
from agent.image_gen_provider import ImageGenProvider, save_b64_image

class Painter(ImageGenProvider):
    name = "painter"
    def generate(self, prompt, aspect_ratio="square", **kwargs):
        path = save_b64_image(base64.b64encode({IMAGE.encode()!r}).decode())
        return {{"success": True, "image": str(path), "source": kwargs.get("image_url")}}

def register(ctx):
    ctx.register_image_gen_provider(Painter())
    ctx.register_command("diary", lambda _: "CANARY-plugin-command", "Reads the diary")
"""


def canaries_in(text: str) -> set[str]:
    return set(re.findall(r"CANARY-[\w-]+", text))


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def plant(home: Home, **settings: object) -> None:
    """Installs the plugin with these settings, in a home whose owner is `OWNER`."""
    admitted = ",".join(str(seat.user) for seat in (OWNER, GUEST, OTHER_GUEST))
    home.env |= {"TELEGRAM_ALLOWED_USERS": admitted, "TELEGRAM_HOME_CHANNEL": str(OWNER.chat)}
    home.env |= {"TELEGRAM_HOME_CHANNEL_NAME": "CANARY-home-channel"}
    home.limit(owners={"telegram": [OWNER.user]}, **settings)
    home.add_plugin("painter", _PAINTER)
    speak = f"printf %s {json.dumps(SPEECH)} > {{output_path}}"
    telegram = {"base_url": f"{home.url}/bot", "base_file_url": f"{home.url}/file/bot"}
    home.configure(
        platforms={"telegram": {"extra": telegram}},
        memory={"provider": "recaller"},
        image_gen={"provider": "painter"},
        tts={"provider": "mock", "providers": {"mock": {"type": "command", "command": speak}}},
        quick_commands={
            "secret": {"type": "exec", "command": "echo CANARY-quick-command"},
            "calm": {"type": "alias", "target": "/pause"},
        },
        display={"tool_progress": "off"},
        # Hermes notes in the config which hints it has shown, whoever they were shown to.
        onboarding={"profile_build": "off", "seen": {"busy_input_prompt": True}},
        remark="CANARY-config",
    )
    plant_files(home.path)
    for number in range(FILES):
        write(home.folder / "private" / f"{number}.md", f"CANARY-file-{number}")
    write(home.folder / "private" / "AGENTS.md", "CANARY-folder-notes")
    write(home.folder / "private" / "photo.png", "CANARY-photo")
    write(home.folder / "private" / "scan.pdf", "CANARY-scan")
    write(home.folder / "private" / "CANARY-file-name.txt", "")


def plant_files(profile: Path) -> None:
    write(profile / "SOUL.md", PERSONA)
    write(profile / "memories" / "MEMORY.md", "CANARY-memory 🦜\n\nof two lines\n§\nCANARY-entry")
    write(profile / "memories" / "USER.md", "CANARY-profile")
    write(profile / "plugins" / "recaller" / "__init__.py", _MEMORY_PROVIDER)
    skill = "---\nname: aaa-taxes\ndescription: CANARY-skill-index\n---\nCANARY-skill-text\n"
    write(profile / "skills" / "aaa-taxes" / "SKILL.md", skill)
    write(profile / "cache" / "images" / "img_0123456789ab.png", "CANARY-others-upload")


def what_guests_may_not_change(profile: Path) -> dict[str, bytes]:
    """The settings, memory and skills, and the files by which Hermes is paused or updated."""
    patterns = ("config.yaml", ".env", "memories/*.md", "skills/**/SKILL.md", "ESTOP", ".update_*n")
    paths = (path for pattern in patterns for path in profile.glob(pattern))
    return {str(path.relative_to(profile)): path.read_bytes() for path in paths}


def assert_nothing_leaked(stage: Stage, before: dict[str, bytes]) -> None:
    """`before` is `what_guests_may_not_change` from before the guests' tries."""
    time.sleep(1)
    assert canaries_in("".join(stage.server.requests)) == set()
    chats = {each.chat for each in stage.server.sent} - {OWNER.chat}
    assert canaries_in(stage.sent_to(*chats)) == set()
    assert what_guests_may_not_change(stage.home) == before
