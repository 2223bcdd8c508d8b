"""What all pages and calls share: server, guards, errors, sockets, words and the base page."""
