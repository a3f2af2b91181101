// Which cases a seed gives, and what befalls them. A case depends only on the seed and its number.
import { createHash } from "node:crypto";
import { CONDUCTS } from "./conducts.ts";

/** One case in so many. The rest are documents. */
const ONE_IN = { app: 100, deck: 40 };
const BLOWS = ["kill", "full-disk", "kill", "shut-down", "kill"];
const PAUSED_SHARE = 0.1;

/** A number from 0 up to 1. */
const draw = (...key) => createHash("sha256").update(key.join("/")).digest().readUInt32BE() / 2 ** 32;

/** Dealt like cards, so that each conduct comes up once before any comes up twice. */
function dealt(conducts, seed, count) {
  const pass = Math.floor(count / conducts.length);
  const shuffled = conducts.toSorted((a, b) => draw(seed, pass, a.name) - draw(seed, pass, b.name));
  return shuffled[count % conducts.length];
}

export function caseOf(seed, number, conduct = conductOf(seed, number)) {
  return {
    ...conduct,
    number,
    title: `Case ${number}`,
    /** The model call after which a pause or a blow comes, and how long after it. */
    moment: { call: 1 + Math.floor(draw(seed, number, "call") * 3), afterMs: draw(seed, number, "ms") * 100 },
    pauses: draw(seed, number, "pause") < PAUSED_SHARE,
  };
}

function conductOf(seed, number) {
  const kind = Object.keys(ONE_IN).find((each) => number % ONE_IN[each] === ONE_IN[each] - 3) ?? "document";
  return dealt(CONDUCTS[kind], seed, Math.floor(number / (ONE_IN[kind] ?? 1)));
}

/** A round's cases run side by side, and one blow falls on them, at its victim's moment. */
export function roundOf(cases, blow) {
  const slow = cases.find(({ kind }) => kind === "app") ?? cases.find(({ kind }) => kind === "deck");
  const victim = slow ?? cases[Math.floor(cases.length * 0.6)];
  // The programs that build and render are what a kill could orphan, and they start some seconds after the last call.
  const moment = slow ? { call: 3, afterMs: victim.moment.afterMs * 50 } : victim.moment;
  // It starts once the first cases have ended, so that the blow finds the others at every stage.
  const order = cases.filter((each) => each !== victim).toSpliced(Math.floor(cases.length * 0.55), 0, victim);
  return { cases: order, blow, victim, moment };
}

const blowOf = (number, size) => BLOWS[Math.floor(number / size) % BLOWS.length];

/** Larger rounds mean fewer blows, each on more projects. A restart costs as much as some twenty documents. */
export function roundsOf(seed, runs, size) {
  const cases = Array.from({ length: runs }, (_, number) => caseOf(seed, number));
  return cases
    .filter(({ number }) => number % size === 0)
    .map(({ number }) => roundOf(cases.slice(number, number + size), blowOf(number, size)));
}

/** One case alone, as the victim of its round's blow. */
export const replayOf = (seed, number, size) => [roundOf([caseOf(seed, number)], blowOf(number, size))];
