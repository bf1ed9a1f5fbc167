// The rolls of Bear Rush and the ballots of The Bear Game, on boardgame.io. Usage: node server.js PORT DATABASE_URL
const { ActivePlayers } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

function moveBear(G, random) {
  const die = random.Die(3);
  const origin = G.bear;
  G.bear += die + G.energy;
  const caught = G.racers.filter((racer) => racer.eatenIn === null && racer.square <= G.bear);
  for (const racer of caught) racer.eatenIn = G.round;
  const eaten = caught.map((racer) => G.racers.indexOf(racer));
  G.lastBearMove = { round: G.round, die, origin, square: G.bear, energyUsed: G.energy, eaten };
  G.energy = Math.max(1, Math.min(G.settings.energy_cap, G.energy + (die === 3)) - 3 * eaten.length);
  G.round += 1;
}

function roll({ G, ctx, playerID, random }) {
  const seat = Number(playerID);
  const racer = G.racers[seat];
  const die = random.D6();
  const origin = racer.square;
  racer.square += die;
  racer.furthest = Math.max(racer.furthest, racer.square);
  G.lastMove = G.lastRoll = { kind: "roll", seat, round: G.round, origin, square: racer.square, die };
  // With no clock of its own, the bear moves within the round's last roll.
  if (seat === ctx.numPlayers - 1) moveBear(G, random);
}

const race = {
  name: "race",
  disableUndo: true,
  setup: ({ ctx }, settings) => ({
    settings,
    racers: ctx.playOrder.map(() => ({ square: settings.start, furthest: settings.start, eatenIn: null, diceUsed: 0 })),
    round: 1,
    bear: 0,
    energy: 1,
    lastMove: null,
    lastRoll: null,
    lastBearMove: null,
  }),
  moves: { roll: { move: roll, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => {
    const winner = G.racers.findIndex((racer) => racer.square >= G.settings.end_line);
    if (winner >= 0) return { winner };
  },
};

function vote({ G, playerID }, target) {
  const seat = Number(playerID);
  G.ballots = [...G.ballots.filter((ballot) => ballot.seat !== seat), { seat, target }];
}

const bluff = {
  name: "bluff",
  disableUndo: true,
  setup: ({ ctx, random }) => ({
    roles: random.Shuffle(ctx.playOrder.map((_, seat) => ["bear", "bear", "guru", "healer"][seat] ?? "human")),
    living: ctx.playOrder.map(Number),
    day: 1,
    ballots: [],
  }),
  playerView: ({ G: { roles, ...open }, playerID }) => ({ ...open, role: roles[playerID] }),
  moves: { vote: { move: vote, client: false } },
  turn: { activePlayers: ActivePlayers.ALL },
};

const [port, databaseUrl] = process.argv.slice(2);
const db = new PostgresStore(databaseUrl, { logging: false });
// `port` goes to Node's listen() as it is, which is the only way to name a host.
const address = { host: "127.0.0.1", port: Number(port) };
Server({ games: [race, bluff], db, origins: false }).run({ port: address }, () => console.log("Peer is ready"));
