"""Games whose verdicts are forced, so that any sound engine gives the same."""

# Blue is one step from home, and steps aside. Orange then wins.
THROWN = {
    "duel": ("duel e8,a2 0,0 - 0", "d8 a1", "e9"),
    "race": ("race c12,g12 0,0 - 0", "b12 g13", "c13"),
    "four": ("four f5,e6,f11,k6 0,0,0,0 - 0", "f4 f6", "f6"),
}


def thrown(mode):
    start, moves, _ = THROWN[mode]
    return f"{start}\n{moves}"
