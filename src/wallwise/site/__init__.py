"""Use cases, each a plain function of (connection, now, ...), and the node that runs them."""
