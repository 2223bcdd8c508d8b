// A boardgame.io server with a trivial game, kept in memory.
process.env.NODE_ENV = "production";
const { Server } = require("boardgame.io/server");

const game = {
  name: "trivial",
  setup: () => ({ steps: 0 }),
  moves: { step: ({ G }) => void (G.steps += 1) },
  turn: { maxMoves: 1 },
  disableUndo: true,
};

const server = Server({ games: [game], origins: [] });
const listen = server.app.server.listen.bind(server.app.server);
// Its own `run` would listen on every address.
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
