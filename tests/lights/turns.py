"""Copies of a level file that are the same board, made without the product's code."""

TURNED = {"up": "right", "right": "down", "down": "left", "left": "up"}
MIRRORED = {"up": "up", "right": "left", "down": "down", "left": "right"}


def moved(file, tiles, place, sides):
    def move(things):
        return [
            thing | {"at": place(*thing["at"]), "side": sides[thing["side"]]} for thing in things
        ]

    parts = {key: move(file[key]) for key in ("walls", "gates")}
    return file | parts | {"tiles": tiles, "start": place(*file["start"])}


def turned(file):
    tiles = ["".join(column) for column in zip(*reversed(file["tiles"]), strict=True)]
    return moved(file, tiles, lambda row, column: [column, len(file["tiles"]) - 1 - row], TURNED)


def mirrored(file):
    tiles = [row[::-1] for row in file["tiles"]]
    return moved(file, tiles, lambda row, column: [row, len(tiles[0]) - 1 - column], MIRRORED)


def recoloured(file):
    swap = str.maketrans("RYBGO", "BOGYR")
    return file | {
        "colors": file["colors"].translate(swap),
        "tiles": [row.translate(swap) for row in file["tiles"]],
        "walls": [wall | {"color": wall["color"].translate(swap)} for wall in file["walls"]],
        "gates": [gate | {"on": gate["on"].translate(swap)} for gate in file["gates"]],
    }
