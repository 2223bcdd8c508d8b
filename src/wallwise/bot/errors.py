"""What can go wrong for a bot. Only a Failure ends it."""


class Failure(Exception):
    """Something that its owner has to put right, as a sentence for them."""


class Unreachable(Exception):
    """The site gave no answer that counts. Trying again may help."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Refused(Exception):
    """The site's no, with the API's error code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Forgotten(Exception):
    """The site does not know the token."""
