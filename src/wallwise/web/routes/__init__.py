"""One module for each part of the site. A route parses, calls one use case, and returns."""
