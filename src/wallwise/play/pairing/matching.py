"""The cheapest ways to split players into pairs."""

import heapq
from collections.abc import Iterator, Mapping, Sequence

Pair = tuple[int, int]

# A pair that spans more of the table than this can swap partners with one in between at no cost
# in closeness: its two players have met 14 people each at most, and 29 pairs fill 58 places.
REACH = 58


def neighbours(by_score: Sequence[int]) -> Iterator[Pair]:
    """The pairs worth weighing: in a full event, less than half of them."""
    for place, player in enumerate(by_score):
        for other in by_score[place + 1 : place + 1 + REACH]:
            yield player, other


def in_order_of_importance(costs: Mapping[Pair, tuple[int, ...]]) -> dict[Pair, int]:
    """One price for each pair, so that no saving in a later cost makes up for an earlier one."""
    players = len({player for pair in costs for player in pair})
    prices = [0] * len(costs)
    for column in zip(*costs.values(), strict=True):
        least = min(column)
        scale = (max(column) - least) * players + 1
        prices = [price * scale + cost - least for price, cost in zip(prices, column, strict=True)]
    return dict(zip(costs, prices, strict=True))


def cheapest(prices: Mapping[Pair, int]) -> list[Pair]:
    """As many pairs as there can be, at the lowest price."""
    import rustworkx  # Here, so that only the processes that pair load it.

    players = list(dict.fromkeys(player for pair in prices for player in pair))
    node = {player: index for index, player in enumerate(players)}
    ceiling = max(prices.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(players)
    graph.add_edges_from([(node[a], node[b], ceiling - price) for (a, b), price in prices.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = [(players[a], players[b]) for a, b in matched]
    return sorted(pair if pair in prices else (pair[1], pair[0]) for pair in pairs)


def cheapest_first(prices: Mapping[Pair, int], size: int) -> Iterator[list[Pair]]:
    """Every pairing of `size` pairs, which is everybody, by rising price (Lawler's method)."""
    queue: list[tuple[int, list[Pair], list[Pair], dict[Pair, int]]] = []

    def offer(kept: list[Pair], allowed: dict[Pair, int]) -> None:
        rest = cheapest(allowed)
        if len(kept) + len(rest) == size:
            price = sum(prices[pair] for pair in kept + rest)
            heapq.heappush(queue, (price, kept, rest, allowed))

    offer([], dict(prices))
    while queue:
        _, kept, rest, allowed = heapq.heappop(queue)
        yield kept + rest
        for pair in rest[:-1]:
            offer(kept, {other: price for other, price in allowed.items() if other != pair})
            kept = [*kept, pair]
            allowed = {(a, b): p for (a, b), p in allowed.items() if not {a, b} & set(pair)}
