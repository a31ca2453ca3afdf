"""Each way in which Hermes tells, or fails to tell, a turn's chat and person, on a real gateway.

Each kind of part denies a tool of its own, so what a turn lost shows which parts were applied.
"""

import json
import shutil

import pytest
import yaml

from calls import REFUSAL
from home import free_port
from mock_server import prompt_for
from test_later_hermes import alter

OWNER, GUEST = 7, 8
CLUB, LOBBY, FORUM = -1001, -1002, -1003
TOOL_OF = {"groups": "search_files", "others": "write_file", "chat": "read_file"}
EVERY_PART = set(TOOL_OF)
SETTINGS = {
    "owners": {"telegram": [OWNER]},
    "disabled_tools": {
        "telegram/groups": [TOOL_OF["groups"]],
        "telegram/others": [TOOL_OF["others"]],
        f"telegram/chat/{CLUB}": [TOOL_OF["chat"]],
    },
}
GUESTS_WORDS = "A guest wrote this."


@pytest.fixture
def bot(home):
    home.env["TELEGRAM_ALLOWED_USERS"] = f"{OWNER},{GUEST}"
    home.limit(**SETTINGS)
    return home


def say(user, chat, text, topic=None):
    return "say", user, chat, topic, text


def ask(user, chat, script, topic=None):
    return say(user, chat, prompt_for(script), topic)


def probes(home, *names):
    """Scripts that call the tool of each kind of part."""
    return {
        name: [
            ("search_files", {"pattern": name, "path": str(home.path / "config.yaml")}),
            ("write_file", {"path": str(home.folder / name), "content": "written"}),
            ("read_file", {"path": str(home.folder / name)}),
        ]
        for name in names
    }


def applied(home, seen, *names):
    """The parts that each probe met. Its request, its calls and the disk must agree."""
    found = {}
    for name in names:
        hidden = {part for part, tool in TOOL_OF.items() if tool not in seen[name].offered}
        results = zip(TOOL_OF, seen[name].results, strict=True)
        assert {part for part, result in results if REFUSAL in result} == hidden, name
        assert (home.folder / name).exists() == ("others" not in hidden), name
        found[name] = hidden
    return found


def expect(home, steps, expected, **scripts):
    seen, answers = home.chat(steps, {**probes(home, *expected), **scripts})
    assert applied(home, seen, *expected) == expected
    return seen, answers


def test_direct_messages_and_groups_all_at_once(bot):
    callers = {
        "owner": (OWNER, OWNER, set()),
        "guest": (GUEST, GUEST, {"others"}),
        "lobby": (OWNER, LOBBY, {"groups"}),
        "club": (OWNER, CLUB, {"groups", "chat"}),
        "visitor": (GUEST, CLUB, EVERY_PART),
    }
    steps = [ask(user, chat, name) for name, (user, chat, _) in callers.items()]
    steps += [(action, name) for action in ("begun", "release") for name in callers]
    expect(bot, steps, {name: parts for name, (*_, parts) in callers.items()})
    noted = json.loads((bot.path / "toolboard/requests/telegram.json").read_text())["tools"]
    assert {tool["name"] for tool in noted if not tool["withheld"]} >= set(TOOL_OF.values())


def test_what_the_command_line_writes_and_tells(home):
    home.env["TELEGRAM_ALLOWED_USERS"] = f"{OWNER},{GUEST}"
    home.toolboard(f"owners {OWNER} --platform telegram")
    home.disable("terminal --platform telegram/groups")
    home.disable(f"write_file --platform telegram/chat/{CLUB}")
    home.toolboard("lock --platform telegram/others --only file,todo")
    callers = {
        "owner": (OWNER, OWNER),
        "guest": (GUEST, GUEST),
        "lobby": (OWNER, LOBBY),
        "visitor": (GUEST, CLUB),
    }
    steps = [ask(user, chat, name) for name, (user, chat) in callers.items()]
    seen, _ = home.chat(steps, {name: [] for name in callers})
    assert seen["visitor"].offered == {"patch", "read_file", "search_files", "todo"}
    shown = home.shown()
    unavailable = set(shown["telegram"]["uncertain"]) - seen["owner"].offered
    for name, (user, chat) in callers.items():
        flags = f"--user {user} --chat={chat} --chat-type {'dm' if chat > 0 else 'group'}"
        told = json.loads(home.toolboard(f"who --platform telegram {flags} --json"))
        assert seen[name].offered == set(told["offered"]) - unavailable, name
    assert seen["lobby"].offered == set(shown["telegram/groups"]["offered"]) - unavailable


@pytest.mark.parametrize(("mode", "answer"), [("interrupt", "Redirect"), ("steer", "Steer")])
def test_a_guest_who_writes_during_the_owners_turn_in_a_topic(bot, mode, answer):
    bot.configure(display={"busy_input_mode": mode})
    steps = [ask(OWNER, FORUM, "owner", 5), ("begun", "owner"), say(GUEST, FORUM, GUESTS_WORDS, 5)]
    steps += [("answered", answer), ("release", "owner")]
    seen, _ = expect(bot, steps, {"owner": {"groups", "others"}})
    assert GUESTS_WORDS in seen["owner"].heard


def test_a_guest_who_is_queued_behind_the_owner_in_a_topic(bot):
    bot.configure(display={"busy_input_mode": "queue"})
    steps = [ask(OWNER, FORUM, "owner", 5), ("begun", "owner"), ask(GUEST, FORUM, "queued", 5)]
    # Hermes queues in silence. A later message's turn shows that it has read this one.
    steps += [ask(OWNER, OWNER, "later"), ("finished", "later"), ("release", "owner")]
    shared = {"groups", "others"}
    expect(bot, steps, {"owner": shared, "queued": shared, "later": set()})


def test_the_other_ways_to_share_a_topic(bot):
    """By /steer, in one merged message, by taking turns, and when a guest's process ends."""
    steps = [ask(OWNER, FORUM, "steered", 5), ("begun", "steered")]
    steps += [say(GUEST, FORUM, f"/steer {GUESTS_WORDS}", 5), ("answered", "Steer")]
    steps += [("release", "steered"), ("answered", "Finished")]
    steps += [ask(OWNER, FORUM, "merged", 6), say(GUEST, FORUM, GUESTS_WORDS, 6)]
    # This topic's number is the owner's id, with which the key of a session of their own ends.
    steps += [("answered", "Finished"), ask(OWNER, CLUB, "first", OWNER), ("answered", "Finished")]
    steps += [ask(GUEST, CLUB, "starter", OWNER)]
    process = {"command": f"sleep 2; echo {prompt_for('ended')}", "background": True}
    shared = {"groups", "others"}
    seen, _ = expect(
        bot,
        steps,
        {"steered": shared, "merged": shared, "first": EVERY_PART, "ended": EVERY_PART},
        starter=[("terminal", {**process, "notify_on_complete": True})],
    )
    assert GUESTS_WORDS in seen["steered"].heard
    assert f"{prompt_for('merged')}\\n{GUESTS_WORDS}" in seen["merged"].heard


@pytest.mark.parametrize(
    ("setting", "topic", "parts"),
    [
        ({"thread_sessions_per_user": True}, 5, {"groups"}),
        ({"group_sessions_per_user": False}, None, {"groups", "others"}),
    ],
)
def test_hermes_settings_for_sharing_sessions(bot, setting, topic, parts):
    bot.configure(**setting)
    steps = [say(OWNER, FORUM, f"/background {prompt_for('aside')}", topic)]
    steps += [ask(OWNER, FORUM, "owner", topic), ("finished", "owner")]
    steps += [ask(GUEST, FORUM, "guest", topic)]
    expect(bot, steps, {"owner": parts, "aside": parts, "guest": {"groups", "others"}})


def test_a_group_that_the_bot_observes_has_no_person(bot):
    observing = {"require_mention": True, "observe_unmentioned_group_messages": True}
    bot.configure(telegram={**observing, "allowed_chats": [LOBBY], "group_allowed_chats": [LOBBY]})
    steps = [say(OWNER, LOBBY, f"@proof_bot {prompt_for('owner')}")]
    expect(bot, steps, {"owner": {"groups", "others"}})


def test_subagents_and_scripts(bot):
    def calls(name):
        path = str(bot.folder / f"{name}_script")
        code = f"from hermes_tools import write_file\nprint(write_file({path!r}, 'written'))"
        return [("execute_code", {"code": code}), ("delegate_task", {"goal": prompt_for(name)})]

    steps = [ask(OWNER, LOBBY, "owner"), ask(GUEST, GUEST, "guest")]
    steps += [(action, name) for action in ("begun", "release") for name in ("owner", "guest")]
    expected = {"owners": {"groups"}, "guests": {"others"}}
    seen, _ = expect(bot, steps, expected, owner=calls("owners"), guest=calls("guests"))
    assert REFUSAL in seen["guest"].results[0]
    assert [path.name for path in bot.folder.glob("*_script")] == ["owners_script"]


@pytest.mark.parametrize("user", [OWNER, GUEST])
def test_the_review_of_a_turn(bot, user):
    bot.configure(memory={"nudge_interval": 1})
    bot.limit(owners=SETTINGS["owners"], disabled_tools={"telegram/others": ["memory"]})
    remember = ("memory", {"action": "add", "target": "memory", "content": "A fact."})
    seen, _ = bot.chat([ask(user, user, "turn")], {"turn": [], "review": [remember]})
    assert (REFUSAL in seen["review"].results[0]) == (user == GUEST)
    assert (bot.path / "memories" / "MEMORY.md").exists() == (user == OWNER)


def test_background_work_and_commands(bot):
    bot.configure(quick_commands={"shell": {"type": "exec", "command": "echo It ran"}})
    callers = {
        "owner": (OWNER, OWNER, None, set()),
        "guest": (GUEST, GUEST, None, {"others"}),
        "club": (OWNER, CLUB, None, {"groups", "chat"}),
        "topic": (OWNER, FORUM, 5, {"groups", "others"}),
    }
    steps = []
    for name, (user, chat, topic, _) in callers.items():
        steps += [say(user, chat, "/shell", topic), ("answered", "It ran|Toolboard")]
        steps += [say(user, chat, f"/background {prompt_for(name)}", topic), ("begun", name)]
    _, answers = expect(bot, steps, {name: parts for name, (*_, parts) in callers.items()})
    assert ["It ran" in answer for answer in answers] == [True, False, False, False]


def test_jobs_made_in_a_group_and_a_jobs_own_part(bot):
    bot.hermes("cron", "create", "every 1h", prompt_for("older"), "--name", "older")
    [older] = json.loads((bot.path / "cron/jobs.json").read_text())["jobs"]
    denials = {**SETTINGS["disabled_tools"], f"cron/job/{older['id']}": [TOOL_OF["chat"]]}
    bot.limit(**{**SETTINGS, "disabled_tools": denials})

    def run(name):
        return "cronjob", {"action": "run", "job_id": name}

    def make(name):
        job = {"action": "create", "name": name, "schedule": "every 1h", "prompt": prompt_for(name)}
        return "cronjob", job

    steps = [ask(GUEST, LOBBY, "guest"), ("finished", "guest"), ask(OWNER, OWNER, "owner")]
    seen, _ = expect(
        bot,
        steps,
        {"guests": {"groups", "others"}, "owners": set(), "older": {"chat"}},
        guest=[run("older"), make("guests")],
        owner=[make("owners"), run("guests"), run("owners"), run("older")],
    )
    assert REFUSAL in seen["guest"].results[0]


def test_webhook_routes(home):
    home.env.update(WEBHOOK_PORT=str(free_port()), WEBHOOK_SECRET="proof-secret-that-opens-nothing")
    routes = {name: {"prompt": "{text}", "toolsets": ["file"]} for name in ("ci", "ci2")}
    extra = {"host": "127.0.0.1", "port": int(home.env["WEBHOOK_PORT"]), "routes": routes}
    webhook = {"enabled": True, "extra": {**extra, "secret": home.env["WEBHOOK_SECRET"]}}
    home.configure(platforms={**home.config()["platforms"], "webhook": webhook})
    home.limit(disabled_tools={"webhook/route/ci": [TOOL_OF["others"]]})
    expect(home, [("post", "ci"), ("post", "ci2")], {"ci": {"others"}, "ci2": set()})


@pytest.mark.parametrize("bot_has_plugin", [True, False])
def test_a_routed_profile(bot, bot_has_plugin):
    routed = bot.path / "profiles" / "club"
    shutil.copytree(bot.path / "plugins", routed / "plugins")
    (routed / "config.yaml").write_text(yaml.safe_dump({**bot.config(), "platforms": {}}))
    (bot.path / ".env").write_text("".join(f"{k}={v}\n" for k, v in bot.env.items() if "TELE" in k))
    bot.configure(
        plugins={"enabled": ["toolboard"] if bot_has_plugin else []},
        multiplex_profiles=True,
        profile_routes=[{"platform": "telegram", "chat_id": str(LOBBY), "profile": "club"}],
        quick_commands={"shell": {"type": "exec", "command": "echo It ran"}},
    )
    steps = [say(GUEST, LOBBY, "/shell"), ("answered", "It ran|Toolboard")]
    steps += [say(OWNER, LOBBY, f"/background {prompt_for('aside')}")]
    steps += [ask(OWNER, LOBBY, "owner"), ask(GUEST, LOBBY, "guest"), ask(GUEST, CLUB, "unrouted")]
    expected = {"owner": {"groups"}, "guest": {"groups", "others"}, "unrouted": set()}
    _, [answer] = expect(
        bot, steps, {**expected, "aside": {"groups"} if bot_has_plugin else EVERY_PART}
    )
    assert ("Toolboard" in answer) == bot_has_plugin


def test_a_part_that_is_saved_during_a_turn(bot):
    saved = shutil.copy(bot.path / "config.yaml", bot.folder / "saved.yaml")
    bot.limit()
    steps = [ask(GUEST, CLUB, "guest"), ("begun", "guest"), ("save", str(saved))]
    # The model was offered the first tool that it calls.
    expect(bot, [*steps, ("release", "guest")], {"guest": EVERY_PART})


def test_every_part_applies_in_a_process_apart(bot):
    bot.configure(plugins={**bot.config()["plugins"], "isolation": "host"})
    alter(bot, "isolation")
    expect(bot, [ask(OWNER, OWNER, "owner")], {"owner": EVERY_PART})
