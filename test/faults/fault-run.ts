// Plays rounds of cases against real servers, and has the oracle read what they left.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { audit } from "./oracle.ts";
import { Server } from "./server.ts";
import { listingsOf, User } from "./user.ts";
import { openWorld } from "./world.ts";

async function playRound({ cases, blow, victim, moment }, server, world) {
  const listing = listingsOf(server, cases.length);
  const atWork = new Set();
  let struck = null;
  function strike() {
    if (!struck) for (const { diary } of atWork) diary.blow = blow;
    struck ??= server.strike(blow);
    return struck;
  }
  return pLimit(Math.ceil(cases.length / 2)).map(cases, async (each) => {
    const user = new User(each, server, listing);
    const pending = [];
    user.diary.bill = world.follow(each, (call, turn) => {
      const pauses = turn.ending === "stall" || (each.pauses && call === each.moment.call);
      if (pauses) pending.push(sleep(each.moment.afterMs).then(() => user.pause()));
      if (each === victim && call === moment.call) pending.push(sleep(moment.afterMs).then(strike));
    });
    await server.ready;
    atWork.add(user);
    await user.work();
    atWork.delete(user);
    // A victim may end before its moment has come.
    await Promise.all([...pending, each === victim && strike()]);
    return user.diary;
  });
}

/** One home, which outlives every blow. */
async function playOn(rounds, { world, until, onRound, ...options }) {
  if (rounds.length === 0) return [];
  const server = new Server({ ...options, environment: world.environment });
  const diaries = [];
  const blows = [];
  try {
    for (const round of rounds) {
      if (Date.now() > until || server.deaths.length > 0) break;
      diaries.push(...(await playRound(round, server, world)));
      blows.push(round.blow);
      onRound(round);
    }
  } finally {
    await server.close();
  }
  const { home, children, orphans, deaths } = server;
  const evidence = { home, diaries, orphans, deaths };
  return [{ ...evidence, blows, children, ...audit(evidence) }];
}

/** `command` is what Node is given to start Handover. No round begins after `until`. Gives one report a home. */
export async function faultRun({ rounds, command, folder, until = Infinity, onRound = () => {} }) {
  const world = await openWorld();
  const on = (name, smallDisk) =>
    playOn(
      rounds.filter(({ blow }) => (blow === "full-disk") === smallDisk),
      { world, until, onRound, command, smallDisk, folder: join(folder, name) },
    );
  const played = [on("killed", false), on("filled", true)];
  await Promise.allSettled(played);
  await world.close();
  return (await Promise.all(played)).flat();
}
