"""The three ways in which a function is compiled.

Compiled code never allocates, so reference counting is off and passing an array costs nothing.
Numba is loaded only when the first function is compiled, so a command that plays no move does
without it. That is why an argument's type may be given by an example of its values.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from threading import Lock
from typing import Any, TypeVar, cast

from wallwise import compile_cache

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_DISPATCHERS: list[object] = []  # they own the machine code, so they must stay alive
_UNREGISTERED: list[Callable[..., Any]] = []
_REGISTERING = Lock()


def compiled(function: Function) -> Function:
    """Compile a function into the compiled code that calls it. From Python it runs as written."""
    _UNREGISTERED.append(function)
    return function


def searching(signature: Any) -> Callable[[Function], Function]:
    """Compile a long-running function now, and cache it. It frees the GIL, and may recurse."""
    typed = signature.return_type(*_types(signature.args))
    return cast(Callable[[Function], Function], _njit(typed, nogil=True))


def quick(*arguments_like: object) -> Callable[[Function], Function]:
    """Compile a function of about a microsecond on its first call from Python, and cache it.

    That call rebinds the function's name in its module to the machine code itself, because
    Numba's dispatcher would double the cost: so call it as `module.function`. It keeps the GIL,
    since winning that back from a busy thread takes milliseconds.
    """

    def decorate(function: Function) -> Function:
        def first_call(*arguments: object) -> object:
            dispatcher = _njit()(function)
            _DISPATCHERS.append(dispatcher)
            machine_code = dispatcher.compile(_types(arguments_like))
            function.__globals__[function.__name__] = machine_code
            return machine_code(*arguments)

        return cast(Function, first_call)

    return decorate


def load_numba() -> Any:
    """Numba, once it knows of bitboards and of every `compiled` function so far."""
    numba = import_module("numba")
    import_module("wallwise.walls.rules.wide_integers")
    with _REGISTERING:
        while _UNREGISTERED:
            numba.extending.register_jitable(**_OPTIONS)(_UNREGISTERED.pop())
    return numba


def _njit(*signature: object, **options: bool) -> Any:
    return load_numba().njit(*signature, cache=compile_cache.available(), **_OPTIONS, **options)


def _types(examples: Iterable[object]) -> tuple[object, ...]:
    numba = load_numba()
    return tuple(
        each if isinstance(each, numba.types.Type) else numba.typeof(each) for each in examples
    )
