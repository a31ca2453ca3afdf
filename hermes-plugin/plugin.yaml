name: toolboard
version: 0.3.0
description: Enforces Toolboard's limits, keeps guests from what is the owner's, and registers custom toolsets.
kind: standalone
provides_hooks:
  - on_session_reset
  - post_tool_call
  - pre_gateway_dispatch
  - pre_llm_call
  - pre_tool_call
  - subagent_start
  - transform_llm_output
provides_middleware:
  - llm_execution
  - llm_request
  - tool_execution
