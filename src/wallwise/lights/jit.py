"""Compiling with Numba, which is loaded only when something is first solved or generated."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

from wallwise import compile_cache

Function = TypeVar("Function", bound=Callable[..., Any])

_FUNCTIONS: list[Callable[..., Any]] = []


def compiled(function: Function) -> Function:
    _FUNCTIONS.append(function)

    @wraps(function)
    def call(*arguments: object) -> object:
        _compile_module(function.__module__)
        return function.__globals__[function.__name__](*arguments)

    return cast(Function, call)


@cache
def _compile_module(name: str) -> None:
    """All its functions at once, since Numba finds the ones that each calls by their names."""
    from numba import njit

    for function in _FUNCTIONS:
        if function.__module__ == name:
            dispatcher = njit(nogil=True, cache=compile_cache.available())(function)
            function.__globals__[function.__name__] = dispatcher
