from wallwise.walls import Position

ONE_WALL = Position.parse(
    "duel c6,g3 0,1 a3v,a4h,a6h,b2v,b5h,c2h,c3h,d1h,d4v,d5h,e2h,e3h,e4h,e6h,f1h,f5h,g4h,h1h,h5h 1"
)
THREE_WALLS = Position.parse(
    "duel h4,g6 0,3 a2h,a6h,b3h,b7h,c6h,d3h,d7h,e2v,e6h,e8v,f2h,f5v,f7v,g6h,h2h,h4v,h6v 1"
)
EACH_A_WALL = Position.parse(
    "duel h7,e3 1,1 a2h,a4v,a8h,b4h,c2h,c5v,c8h,d3h,d5h,d6h,e2h,e8h,f3h,f5h,f6h,f7h,h3h,h6h 1"
)
