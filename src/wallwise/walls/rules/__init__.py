"""The rules of Walls, written once for both `Position` and the search. Private to `walls`."""
