"""The AI for a table of more than two seats. Importing `root` compiles it."""
