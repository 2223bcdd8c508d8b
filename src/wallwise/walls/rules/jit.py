"""The two ways in which a function is compiled.

Compiled code never allocates, so reference counting is off and passing an array costs nothing.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """Compile a function into the compiled code that calls it. From Python it runs as written."""
    return cast(Function, cast(Any, register_jitable)(**_OPTIONS)(function))


def entry_point(signature: object = None, *, nogil: bool = True) -> Callable[[Function], Function]:
    """Compile a function that Python calls, on first use, and cache it on disk.

    A recursive function needs a signature, and is then compiled at once. A call of under a
    microsecond should keep the GIL: winning it back from a busy thread takes milliseconds.
    """
    decorator = cast(Any, numba.njit)(signature, cache=True, nogil=nogil, **_OPTIONS)
    return cast(Callable[[Function], Function], decorator)
