"""How storage fails."""


class Conflict(Exception):
    """Someone else changed a row first. The use case is run again on what they left."""


class Unavailable(Exception):
    """The database cannot be reached, read or written."""
