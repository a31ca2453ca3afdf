"""How each model API spells a tool list, tool results and a streamed reply."""

import json
import struct
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
FINAL_TEXT = "Finished."


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    args: Json


@dataclass(frozen=True)
class Api:
    tools: Callable[[Json], list[Json]]
    results: Callable[[Json], list[Any]]
    stream: Callable[[Call | None], bytes]
    content_type: str = "text/event-stream"


def _events(events: Iterable[Json]) -> bytes:
    return "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events).encode()


def _blocks(body: Json) -> list[Json]:
    return [b for m in body["messages"] if isinstance(m["content"], list) for b in m["content"]]


def chat_completion(call: Call | None, key: str, text: str = FINAL_TEXT) -> Json:
    """`key` is "delta" in a stream and "message" outside one."""
    message: Json = {"role": "assistant", "content": None if call else text}
    if call:
        function = {"name": call.name, "arguments": json.dumps(call.args)}
        message["tool_calls"] = [
            {"index": 0, "id": call.id, "type": "function", "function": function}
        ]
    choice = {"index": 0, key: message, "finish_reason": "tool_calls" if call else "stop"}
    return {"id": "proof", "model": "proof", "created": 0, "choices": [choice]}


def _chat_stream(call: Call | None) -> bytes:
    return f"data: {json.dumps(chat_completion(call, 'delta'))}\n\ndata: [DONE]\n\n".encode()


def _anthropic_stream(call: Call | None) -> bytes:
    block: Json = {"type": "text", "text": ""}
    delta = {"type": "text_delta", "text": FINAL_TEXT}
    if call:
        block = {"type": "tool_use", "id": call.id, "name": call.name, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call.args)}
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "proof", "type": "message", "role": "assistant", "content": [], "usage": usage}
    stop = {"stop_reason": "tool_use" if call else "end_turn"}
    return _events(
        [
            {"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": usage},
            {"type": "message_stop"},
        ]
    )


def _responses_stream(call: Call | None) -> bytes:
    text = {"type": "output_text", "text": FINAL_TEXT}
    item: Json = {"type": "message", "role": "assistant", "content": [text]}
    if call:
        arguments = json.dumps(call.args)
        item = {"type": "function_call", "call_id": call.id, "name": call.name}
        item["arguments"] = arguments
    item["status"] = "completed"
    response = {"id": "proof", "status": "completed", "output": [item]}
    return _events(
        [
            {"type": "response.output_item.done", "output_index": 0, "item": item},
            {"type": "response.completed", "response": response},
        ]
    )


def _aws_frame(kind: str, payload: Json) -> bytes:
    headers = b"".join(
        struct.pack(f">B{len(key)}sBH", len(key), key, 7, len(value)) + value
        for key, value in ((b":message-type", b"event"), (b":event-type", kind.encode()))
    )
    data = json.dumps(payload).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(data), len(headers))
    frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + data
    return frame + struct.pack(">I", zlib.crc32(frame))


def _bedrock_stream(call: Call | None) -> bytes:
    content: list[tuple[str, Json]] = [("contentBlockDelta", {"delta": {"text": FINAL_TEXT}})]
    if call:
        content = [
            (
                "contentBlockStart",
                {"start": {"toolUse": {"toolUseId": call.id, "name": call.name}}},
            ),
            ("contentBlockDelta", {"delta": {"toolUse": {"input": json.dumps(call.args)}}}),
        ]
    stop = {"stopReason": "tool_use" if call else "end_turn"}
    events = [*content, ("contentBlockStop", {"contentBlockIndex": 0}), ("messageStop", stop)]
    return b"".join(_aws_frame(*event) for event in events)


# By the last segment of the request's path.
APIS = {
    "completions": Api(
        lambda body: [tool["function"] for tool in body.get("tools", [])],
        lambda body: [m["content"] for m in body["messages"] if m["role"] == "tool"],
        _chat_stream,
    ),
    "messages": Api(
        lambda body: body.get("tools", []),
        lambda body: [b["content"] for b in _blocks(body) if b["type"] == "tool_result"],
        _anthropic_stream,
    ),
    "responses": Api(
        lambda body: body.get("tools", []),
        lambda body: [item["output"] for item in body["input"] if "output" in item],
        _responses_stream,
    ),
    "converse-stream": Api(
        lambda body: [t["toolSpec"] for t in body["toolConfig"]["tools"] if "toolSpec" in t],
        lambda body: [b["toolResult"]["content"] for b in _blocks(body) if "toolResult" in b],
        _bedrock_stream,
        "application/vnd.amazon.eventstream",
    ),
}
