"""What any route may ask for by type."""

from typing import Annotated

from fastapi import Depends, Path
from fastapi.requests import HTTPConnection

from wallwise.node.ids import ID_PATTERN
from wallwise.node.node import Node


async def current_node(caller: HTTPConnection) -> Node:
    node: Node = caller.app.state.node
    return node


CurrentNode = Annotated[Node, Depends(current_node)]
Id = Annotated[str, Path(pattern=ID_PATTERN)]
