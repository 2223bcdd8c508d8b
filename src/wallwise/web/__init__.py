"""Routes, sockets, templates and the browser's code. No rules and no SQL."""
