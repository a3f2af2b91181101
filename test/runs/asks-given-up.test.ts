import { expect, test } from "vitest";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { ask, cannot, draws, statesOf } from "../support/asks.ts";
import { together } from "../support/model-server.ts";
import { generatorOf, studioWith } from "../support/studio.ts";
import { ASKS, BOOKING, BRIEF, OPENING, studioFor, WHOLE } from "./ferry.ts";
import { byTask, post, statuses, writes } from "./scripts.ts";

test("an agent that says it cannot do an ask is believed: the rest is done, the gap leads, and one waiver accepts", async () => {
  const studio = await studioFor({
    asks: draws(ASKS[2], ask("what a ticket costs", "Price", { clauses: { tables: { min: 1 } } })),
    draft: [together(writes("post.md", OPENING + BOOKING), cannot("What a ticket costs", "No prices were given."))],
  });

  const failed = await studio.run({
    ...generatorOf({ key: "draft", contract: post() }, { key: "polish", dependsOn: ["draft"], contract: post() }),
    brief: BRIEF,
  });

  expect(failed).toMatchObject({
    status: "failed",
    failure: { problem: "An agent could not do “Price”: No prices were given." },
  });
  expect(failed.asks).toMatchObject([
    { state: "met" },
    { state: "unmet", cannot: true, reason: "No prices were given." },
  ]);
  expect(failed.tasks.map(({ status, repairs }) => [status, repairs])).toEqual(Array(3).fill(["done", 0]));
  expect(studio.model.requests.find(({ task }) => task === "polish").last).toContain("cannot be done: No prices");

  const waived = await studio.projects.waive(failed.id, { check: "ask.2" });
  expect([waived.status, statesOf(waived)]).toEqual(["done", { Booking: "met", Price: "waived" }]);
  const caller = { settings: studio.settings, approve: async () => false };
  expect((await verifyHandOver((await studio.handOverTo(waived)).root, caller)).accepted).toBe(true);
});

test("a gap blocks with no judge too, whichever agent names it, and stands until the work changes", async () => {
  let text = OPENING;
  const studio = await studioWith(
    byTask({
      look: [cannot("The price table", "No prices were given.")],
      draft: [() => writes("post.md", text)],
    }),
  );
  const failed = await studio.run(
    generatorOf({ key: "look" }, { key: "draft", dependsOn: ["look"], contract: post() }),
  );
  expect(failed.status).toBe("failed");
  expect(failed.asks.at(-1)).toMatchObject({ text: "The price table", quote: null, state: "unmet", cannot: true });

  expect((await studio.settle(studio.projects.recheck(failed.id))).status).toBe("failed");
  expect((await studio.settle(studio.projects.resume(failed.id))).status).toBe("failed");

  text = WHOLE;
  const resumed = await studio.settle(studio.projects.resume(failed.id));
  expect([resumed.status, resumed.asks.at(-1).state, statuses(resumed).draft]).toEqual(["done", "not-judged", "done"]);
});
