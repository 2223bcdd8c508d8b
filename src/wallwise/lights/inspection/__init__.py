"""What a maker wants to know of a level. Each finding is proved, or says that it is unsettled."""
