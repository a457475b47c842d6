"""The roles' own tools, served to an MCP client."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from engine.errors import Refusal
from engine.roles.tools import Toolbox

Tool = Callable[..., Awaitable[Any]]


def build_server(toolbox: Toolbox) -> MCPServer[Any]:
    server: MCPServer[Any] = MCPServer(
        "hotseat",
        instructions="Interview questions, and a sandbox that runs and judges code.",
        log_level="WARNING",
    )
    tools: list[Tool] = [toolbox.search_bank, toolbox.get_question, toolbox.run_code, toolbox.judge_solution]
    for tool in tools:
        server.add_tool(_explaining(tool))
    return server


def _explaining(tool: Tool) -> Tool:
    """The library hides the message of any error but its own."""

    @wraps(tool)
    async def call(**arguments: Any) -> Any:
        try:
            return await tool(**arguments)
        except Refusal as refusal:
            raise ToolError(str(refusal)) from None

    return call
