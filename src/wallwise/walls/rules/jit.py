"""The three ways in which a function is compiled.

Compiled code never allocates, so reference counting is off and passing an array costs nothing.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_DISPATCHERS: list[object] = []  # they own the machine code, so they must stay alive


def compiled(function: Function) -> Function:
    """Compile a function into the compiled code that calls it. From Python it runs as written."""
    return cast(Function, cast(Any, register_jitable)(**_OPTIONS)(function))


def searching(signature: object) -> Callable[[Function], Function]:
    """Compile a long-running function now, and cache it. It frees the GIL, and may recurse."""
    decorator = cast(Any, numba.njit)(signature, cache=True, nogil=True, **_OPTIONS)
    return cast(Callable[[Function], Function], decorator)


def quick(*argument_types: object) -> Callable[[Function], Function]:
    """Compile a function of about a microsecond on its first call from Python, and cache it.

    That call rebinds the function's name in its module to the machine code itself, because
    Numba's dispatcher would double the cost: so call it as `module.function`. It keeps the GIL,
    since winning that back from a busy thread takes milliseconds.
    """

    def decorate(function: Function) -> Function:
        dispatcher = cast(Any, numba.njit)(cache=True, **_OPTIONS)(function)
        _DISPATCHERS.append(dispatcher)

        def first_call(*arguments: object) -> object:
            machine_code = dispatcher.compile(argument_types)
            function.__globals__[function.__name__] = machine_code
            return machine_code(*arguments)

        return cast(Function, first_call)

    return decorate
