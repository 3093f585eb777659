// Usage: node bench.cjs <tictactoe|connect4|pig> <games|answers|iterations> <iterations of a search>
//
// For each line of input, which is a number of seconds, this plays for that much
// CPU time and prints a line of JSON with the rate. It uses boardgame.io's fastest
// settings: the bare reducer, in production mode, with no undo.
"use strict";
process.env.NODE_ENV = "production";
const { createInterface } = require("node:readline");
const { INVALID_MOVE } = require("boardgame.io/core");
const { InitializeGame, CreateGameReducer, ProcessGameConfig } = require("boardgame.io/internal");
const { RandomBot, MCTSBot } = require("boardgame.io/ai");

/**
 * @template G
 * @typedef {import("boardgame.io").Game<G>} Game
 */

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/** @type {Game<{cells: (string | null)[]}>} */
const tictactoe = {
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark: ({ G, playerID }, id) => {
      if (G.cells[id] !== null) return INVALID_MOVE;
      G.cells[id] = playerID;
    },
  },
  endIf: ({ G: { cells } }) => {
    for (const [a, b, c] of LINES) {
      if (cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]) return { winner: cells[a] };
    }
    if (!cells.includes(null)) return { draw: true };
  },
  ai: {
    enumerate: (G) => {
      const moves = [];
      for (let i = 0; i < 9; i++) if (G.cells[i] === null) moves.push({ move: "mark", args: [i] });
      return moves;
    },
  },
};

const COLS = 7;
const ROWS = 6;
const DIRS = [[1, 0], [0, 1], [1, 1], [1, -1]];

/**
 * Counts the discs like the one at column c and row r, in one direction from it.
 * @param {string[][]} cols
 * @param {number} c
 * @param {number} r
 * @param {number} dc
 * @param {number} dr
 */
function run(cols, c, r, dc, dr) {
  let n = 0;
  while (cols[c + dc * (n + 1)]?.[r + dr * (n + 1)] === cols[c][r]) n++;
  return n;
}

/** @type {Game<{cols: string[][], last: number | null}>} */
const connect4 = {
  setup: () => ({ cols: Array.from({ length: COLS }, () => []), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop: ({ G, playerID }, c) => {
      if (!G.cols[c] || G.cols[c].length === ROWS) return INVALID_MOVE;
      G.cols[c].push(playerID);
      G.last = c;
    },
  },
  endIf: ({ G: { cols, last: c } }) => {
    if (c === null) return;
    const r = cols[c].length - 1;
    for (const [dc, dr] of DIRS) {
      if (run(cols, c, r, dc, dr) + run(cols, c, r, -dc, -dr) >= 3) return { winner: cols[c][r] };
    }
    if (cols.every((col) => col.length === ROWS)) return { draw: true };
  },
  ai: {
    enumerate: (G) => {
      const moves = [];
      for (let c = 0; c < COLS; c++) if (G.cols[c].length < ROWS) moves.push({ move: "drop", args: [c] });
      return moves;
    },
  },
};

const TARGET = 100;

/** @typedef {{scores: number[], pot: number}} Pig */

/** @type {(G: Pig, player: string) => boolean} */
const canRoll = (G, player) => G.scores[Number(player)] + G.pot < TARGET;

/**
 * Holding with nothing is legal, and holding is forced once it wins.
 * @type {Game<Pig>}
 */
const pig = {
  setup: () => ({ scores: [0, 0], pot: 0 }),
  moves: {
    roll: ({ G, playerID, random, events }) => {
      if (!canRoll(G, playerID)) return INVALID_MOVE;
      const die = random.D6();
      G.pot = die === 1 ? 0 : G.pot + die;
      if (die === 1) events.endTurn();
    },
    hold: ({ G, playerID, events }) => {
      G.scores[Number(playerID)] += G.pot;
      G.pot = 0;
      events.endTurn();
    },
  },
  endIf: ({ G }) => {
    const p = G.scores.findIndex((s) => s >= TARGET);
    if (p >= 0) return { winner: String(p) };
  },
  ai: {
    enumerate: (G, ctx) => (canRoll(G, ctx.currentPlayer) ? [{ move: "roll" }, { move: "hold" }] : [{ move: "hold" }]),
  },
};

/** @type {Record<string, Game<any>>} */
const games = { tictactoe, connect4, pig };
const [gameName, unit, searchLength] = process.argv.slice(2);
const game = ProcessGameConfig({ ...games[gameName], disableUndo: true });
const { enumerate } = /** @type {NonNullable<typeof game.ai>} */ (game.ai);
const bot = new RandomBot({ enumerate });
const reducer = CreateGameReducer({ game });
const opening = InitializeGame({ game, numPlayers: 2 });
let seed = 1;

/** Plays one game at random, and returns its number of moves. */
function play() {
  // A game with no luck reuses its opening, which never changes.
  let s = gameName === "pig" ? InitializeGame({ game: { ...game, seed: seed++ }, numPlayers: 2 }) : opening;
  while (s.ctx.gameover === undefined) s = reducer(s, bot.random(bot.enumerate(s.G, s.ctx, s.ctx.currentPlayer)));
  return s._stateID;
}

/** Does a little work, and returns how much it was in the unit that is wanted. */
async function work() {
  if (unit === "iterations") {
    const iterations = Number(searchLength);
    await new MCTSBot({ game, enumerate, iterations, playoutDepth: 50 }).play(opening, "0");
    return iterations;
  }
  const batch = 10;
  let moves = 0;
  for (let i = 0; i < batch; i++) moves += play();
  return unit === "games" ? batch : moves;
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** @param {number} seconds */
async function measure(seconds) {
  const began = cpuSeconds();
  let done = 0;
  while (cpuSeconds() - began < seconds) done += await work();
  return done / (cpuSeconds() - began);
}

async function main() {
  const versions = `boardgame.io ${require("boardgame.io/package.json").version} on node ${process.version}`;
  const warmUpSeconds = 2;
  await measure(warmUpSeconds);
  for await (const seconds of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify({ versions, rate: await measure(Number(seconds)) }));
  }
}

main();
