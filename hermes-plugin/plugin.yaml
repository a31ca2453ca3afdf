name: toolboard
version: 0.1.0
description: Withholds the tools that Toolboard switched off, and registers custom toolsets.
kind: standalone
provides_hooks:
  - pre_llm_call
  - pre_tool_call
  - subagent_start
