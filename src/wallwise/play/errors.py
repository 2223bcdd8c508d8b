"""The one error that a player is meant to see."""


class Refusal(Exception):
    """A request that is turned down, with a stable code and a reason in a player's words."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
