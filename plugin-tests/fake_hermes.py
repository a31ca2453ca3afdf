"""A stand-in for the parts of Hermes that the plugin touches, calling it as Hermes does."""

import json
from collections import defaultdict
from copy import deepcopy
from functools import partial
from types import SimpleNamespace

from runtime.hermes import isolates_plugins
from runtime.plugin import register

STATIC = {"web": {"tools": ["web_search", "web_extract"]}}
REGISTERED = {
    "web_search": "web",
    "web_extract": "web",
    "browser_navigate": "browser",
    "browser_cdp": "browser-cdp",
    "browser_exec": "browser-use",
    "terminal": "terminal",
    "process": "terminal",
    "read_file": "file",
    "write_file": "file",
    "yb_send_dm": "hermes-yuanbao",
    "mcp_legacy": "third-party",
    "mcp__my_notes__add": "mcp-my-notes",
    "mcp__my_notes__list": "mcp-my-notes",
}


def config_with(settings):
    return {"plugins": {"enabled": ["toolboard"], "entries": {"toolboard": {"settings": settings}}}}


def chat_tool(name, description=""):
    return {"type": "function", "function": {"name": name, "description": description}}


class FakeHermes:
    def __init__(self, home):
        self.config = {}
        self.registered = dict(REGISTERED)
        self.static = deepcopy(STATIC)
        self.module_of = {}
        self.session = {}
        self.profiles = {}
        self._override = None
        # What Hermes has cached of its toolsets, which holds until its registry changes.
        self.resolved = {}
        self.commands = {}
        self.callbacks = defaultdict(list)
        self.modules = {
            "hermes_constants": SimpleNamespace(
                get_hermes_home=lambda: home,
                get_default_hermes_root=lambda: home,
                set_hermes_home_override=partial(setattr, self, "_override"),
                reset_hermes_home_override=partial(setattr, self, "_override"),
            ),
            "hermes_cli": SimpleNamespace(__version__="0.20.2"),
            "gateway.session_context": SimpleNamespace(
                get_session_env=lambda name: self.session.get(
                    name.removeprefix("HERMES_SESSION_"), ""
                )
            ),
            "hermes_cli.config": SimpleNamespace(
                load_config_readonly=lambda: self.profiles.get(self._override, self.config)
            ),
            "tools.registry": SimpleNamespace(
                registry=SimpleNamespace(
                    get_tool_to_toolset_map=lambda: self.registered,
                    register_toolset_alias=lambda *_: self.resolved.clear(),
                    get_schema=lambda name: {"name": name},
                    get_entry=lambda name: {"handler": {"__module__": self.module_of.get(name)}},
                )
            ),
            "toolsets": SimpleNamespace(
                get_toolset=self.static.get,
                validate_toolset=lambda name: name in {"all", *self.static},
                create_custom_toolset=lambda name, description, includes: self.static.update(
                    {name: {"description": description, "tools": [], "includes": includes}}
                ),
            ),
        }

    def register_hook(self, name, callback):
        self.callbacks[name].append(callback)
        return SimpleNamespace(dispose=partial(self.callbacks[name].remove, callback))

    register_middleware = register_hook

    def register_command(self, name, handler, description):
        self.commands[name] = handler

    def on_unload(self, callback):
        return self.register_hook("unload", callback)

    def reload(self):
        """Unloads the plugin, and loads it on the current config."""
        self.fire("unload")
        self.callbacks.clear()
        isolates_plugins.cache_clear()  # Hermes would import the plugin anew.
        register(self)

    def fire(self, hook, **context):
        return [callback(**context) for callback in self.callbacks[hook]]

    def _chain(self, kind, key, last, **context):
        def step(callbacks, payload):
            if not callbacks:
                return last(payload)
            rest = partial(step, callbacks[1:])
            return callbacks[0](**{**context, key: payload}, next_call=rest)

        return step(list(self.callbacks[kind]), context[key])

    def send(self, request, **context):
        return self._chain("llm_execution", "request", lambda r: r, request=request, **context)

    def offered(self, platform, **ids):
        request = {"tools": [chat_tool(name) for name in self.registered]}
        sent = self.send(request, platform=platform, **ids)
        return {tool["function"]["name"] for tool in sent.get("tools", [])}

    def withheld(self, platform, **ids):
        return set(self.registered) - self.offered(platform, **ids)

    def call(self, tool, args=None, run=lambda _: "{}", **ids):
        return self._chain("tool_execution", "args", run, tool_name=tool, args=args or {}, **ids)

    def refuses(self, tool, args=None, **ids):
        """Whether the call is refused; the hook and the middleware must agree."""
        [verdict] = self.fire("pre_tool_call", tool_name=tool, args=args or {}, **ids)
        error = json.loads(self.call(tool, args, **ids)).get("error")
        assert verdict == (error and {"action": "block", "message": error})
        return bool(error)
