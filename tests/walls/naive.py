"""The rules of Walls, written slowly and plainly from their description: the tests' oracle.

It shares nothing with the compiled rules but the modes' data. A square is (file, rank), from 0.
"""

from wallwise.walls.modes import ALL_MODES

DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def square(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def name(place):
    return f"{chr(ord('a') + place[0])}{place[1] + 1}"


def parted_by(wall):
    """The steps that a wall forbids, both ways round."""
    x, y = square(wall[:-1])
    if wall.endswith("h"):
        pairs = {((x, y), (x, y + 1)), ((x + 1, y), (x + 1, y + 1))}
    else:
        pairs = {((x, y), (x + 1, y)), ((x, y + 1), (x + 1, y + 1))}
    return pairs | {(b, a) for a, b in pairs}


class NaivePosition:
    def __init__(self, text):
        mode, pawns, stocks, walls, turn = text.split()
        self.mode = ALL_MODES[mode]
        self.pawns = {seat: square(at) for seat, at in enumerate(pawns.split(",")) if at != "-"}
        self.stocks = [int(stock) for stock in stocks.split(",")]
        self.walls = [] if walls == "-" else walls.split(",")
        self.turn = int(turn)
        self.parted = {pair for wall in self.walls for pair in parted_by(wall)}

    def step(self, place, direction, parted=None):
        """The next square, or None at a wall or the edge."""
        if place is None:
            return None
        x, y = place[0] + direction[0], place[1] + direction[1]
        inside = 0 <= x < self.mode.width and 0 <= y < self.mode.height
        return (x, y) if inside and (place, (x, y)) not in (parted or self.parted) else None

    def distance(self, seat, parted=None):
        goal = {square(each) for each in self.mode.goals[seat]}
        frontier, seen, steps = {self.pawns[seat]}, {None}, 0
        while frontier:
            if frontier & goal:
                return steps
            seen |= frontier
            frontier = {self.step(at, way, parted) for at in frontier for way in DIRECTIONS} - seen
            steps += 1
        return None

    def winner(self):
        for seat, place in self.pawns.items():
            if name(place) in self.mode.goals[seat] or len(self.pawns) == 1:
                return seat
        return None

    def is_empty(self, place):
        return place is not None and place not in self.pawns.values()

    def look(self, direction):
        ahead = self.step(self.pawns[self.turn], direction)
        if ahead is None:
            return set()
        if self.is_empty(ahead):
            return {ahead}
        if self.is_empty(behind := self.step(ahead, direction)):
            return {behind}
        dx, dy = direction
        return set(
            filter(self.is_empty, (self.step(ahead, (dy, dx)), self.step(ahead, (-dy, -dx))))
        )

    def pawn_moves(self):
        targets = set().union(*map(self.look, DIRECTIONS))
        for way in DIRECTIONS:
            first = self.step(self.pawns[self.turn], way)
            second = self.step(first, way)
            third = self.step(second, way)
            two_in_line = {first, second} <= set(self.pawns.values())
            others = [other for other in DIRECTIONS if other != (-way[0], -way[1])]
            if two_in_line and self.is_empty(third) and not any(map(self.look, others)):
                targets.add(third)
        return {name(target) for target in targets}

    def wall_slots(self):
        files, ranks = range(self.mode.width - 1), range(self.mode.height - 1)
        return [name((x, y)) + way for x in files for y in ranks for way in "hv"]

    def refusal(self, wall):
        """The cause and the seats shut in, or None for a legal wall."""
        if self.winner() is not None:
            return "game_over", ()
        if self.stocks[self.turn] == 0:
            return "no_walls_left", ()
        if parted_by(wall) & self.parted:
            return "overlap", ()
        if any(other[:-1] == wall[:-1] for other in self.walls):
            return "crossing", ()
        parted = self.parted | parted_by(wall)
        stuck = tuple(seat for seat in self.pawns if self.distance(seat, parted) is None)
        return ("shuts_in", stuck) if stuck else None

    def after(self, move):
        """The text of the position after a legal move."""
        pawns = [name(self.pawns[s]) if s in self.pawns else "-" for s in range(self.mode.seats)]
        stocks, walls = list(self.stocks), list(self.walls)
        if move[-1] in "hv":
            stocks[self.turn] -= 1
            walls.append(move)
        elif move != "pass":
            pawns[self.turn] = move
        turn = min(self.pawns, key=lambda seat: (seat <= self.turn, seat))
        lists = (",".join(map(str, items)) or "-" for items in (pawns, stocks, sorted(walls)))
        return f"{self.mode.name} {' '.join(lists)} {turn}"
