"""Checks the protocol against a real llama-server, with Pelleh's own requests. It says nothing of a model's quality."""

import asyncio
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import orjson

from pelleh.launcher.installation import free_port
from pelleh_gateway.assistant.turn import Step, ToolCall
from pelleh_gateway.model.advising import Leaning, Revision
from pelleh_gateway.model.asking import json_of, message
from pelleh_gateway.model.chatting import declared, exchanged
from pelleh_gateway.model.drafting import Drafts
from pelleh_gateway.model.protocol import BadOutputError, complete
from pelleh_gateway.model.settings import ModelSettings
from pelleh_shared.contracts.model import GeneratedTeaching
from pelleh_shared.outside import OutsideError
from pelleh_shared.tools.registry import TOOLS
from tests.support.stack import eventually

KEY = "local-key"
GREEDY = {"temperature": 0}
LOOK_UP = [message("system", "Use a tool."), message("user", "Look up the word 'ticket'.")]


async def streamed_text(settings):
    asked = [message("user", "What is the past tense of go? Answer in one sentence.")]
    text = (await complete(settings, GREEDY | {"messages": asked})).text
    assert text
    return text


async def tool_call_and_result(settings):
    tools = GREEDY | {"tools": [declared(TOOLS["word_lookup"])], "parallel_tool_calls": False}
    [called] = (await complete(settings, tools | {"messages": LOOK_UP, "tool_choice": "required"})).calls.values()
    call = ToolCall(name=called.name, arguments=orjson.loads(called.arguments), id="call00000")
    TOOLS[call.name].input.model_validate(call.arguments)
    result = exchanged(Step(call=call, status="ok", output={}), {"meaning": "a paper that lets you travel"})
    return called, await complete(settings, tools | {"messages": [*LOOK_UP, *result]})


async def json_schema(settings):
    asked = [message("system", "Reply in JSON, in five words."), message("user", "Is 'I am a student' correct?")]
    reply = await complete(settings, GREEDY | {"messages": asked, "response_format": json_of(Leaning)})
    return Leaning.model_validate_json(reply.text)


async def every_schema(settings):
    """The server builds a grammar from each, and a reply that is cut off shows that it could."""
    formats = [{"response_format": json_of(shape)} for shape in (GeneratedTeaching, Drafts, Revision)]
    tools = [declared(tool) for tool in TOOLS.values()]
    # All of them at once are more than this small model's context holds.
    for asked in (*formats, *({"tools": tools[start : start + 8]} for start in range(0, len(tools), 8))):
        assert "cut off" in str(await cut_off_reply(settings, asked | {"messages": LOOK_UP}))
    return f"{len(formats)} formats and {len(TOOLS)} tools"


async def cut_off_reply(settings, asked=None):
    asked = asked or {"messages": [message("user", "Tell a long story.")]}
    try:
        await complete(settings.model_copy(update={"max_tokens": 4}), GREEDY | asked)
    except BadOutputError as error:
        return error
    raise AssertionError("a cut-off reply was accepted")


async def missing_key(settings):
    try:
        await complete(settings.model_copy(update={"key": None}), {"messages": LOOK_UP})
    except OutsideError as error:
        return error
    raise AssertionError("the server took a request without its key")


async def check(url):
    async def is_up():
        with suppress(httpx.TransportError):
            async with httpx.AsyncClient() as client:
                return (await client.get(f"{url}/health")).is_success

    await eventually(is_up, 180)
    settings = ModelSettings(url=f"{url}/v1", key=KEY, seconds=600, silent_seconds=600, max_tokens=200)
    checks = (streamed_text, tool_call_and_result, json_schema, cut_off_reply, missing_key, every_schema)
    failed = 0
    for one in checks:
        try:
            print(f"passed  {one.__name__}: {await one(settings)!r}", flush=True)
        except Exception as error:
            failed += 1
            print(f"FAILED  {one.__name__}: {error!r}", flush=True)
    return failed


def main(weights):
    port, template = free_port(0), Path(__file__).with_name("tools.jinja")
    argv = ["llama-server", "-m", weights, "--port", str(port), "--api-key", KEY, "-c", "8192", "-np", "1", "-t", "1"]
    with subprocess.Popen([*argv, "--jinja", "--chat-template-file", template, "--log-disable"]) as server:
        try:
            return asyncio.run(check(f"http://127.0.0.1:{port}"))
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
