"""The Lights race: the same new levels for everybody, one after the other."""
