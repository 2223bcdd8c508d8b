"""How the starting of games grows with nodes, when the database is some way off."""
