import { expect, test } from "vitest";
import { ACCEPT } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { calls, refuses, says } from "../support/model-server.ts";
import { oneStep, studioWithSettings } from "../support/studio.ts";
import { byTask, plannedStep, post, writes } from "./scripts.ts";

const CONTRADICTED = "document.claims-contradicted";
const SALES = "Region,Tickets\nNorth,120\nSouth,90";
const sold = (region) => `The ${region} sold 120 tickets ([sales](attachment:sales.csv#B2)).\n`;

/** Reads the first claim, and knows which region sold what. */
function judge({ text }) {
  const [claim] = /Claim 1: The \w+/.exec(text);
  if (claim.endsWith("South"))
    return says({ verdicts: [{ claim: 1, verdict: "contradicted", reason: "It sold 90.", quote: "| South | 90 |" }] });
  return says({ verdicts: [{ claim: 1, verdict: claim.endsWith("North") ? "supported" : "partly" }] });
}

async function run(turns, request = oneStep(post()), settings = {}) {
  const studio = await studioWithSettings(settings, byTask({ claims: judge, ...turns }));
  const project = await studio.run({ ...request, attachments: [await studio.upload("sales.csv", SALES)] });
  const asked = (name) => studio.model.requests.filter((each) => each.name === name).length;
  return { studio, project, asked };
}

test("a right number from the wrong row goes back to the writer with the source's words, and passes once mended", async () => {
  const { studio, project } = await run({
    draft: [writes("post.md", sold("South")), says("Done."), writes("post.md", sold("North"))],
  });

  expect([project.status, project.tasks.at(-1).repairs]).toEqual(["done", 1]);
  expect(studio.model.requests.findLast(({ task }) => task === "draft").text).toContain("| South | 90 |");
});

test("a contradiction that is kept blocks, is read again on request, and can be waived without a model", async () => {
  const { studio, project, asked } = await run({ draft: [writes("post.md", sold("South"))] });
  expect([project.status, asked("claims")]).toEqual(["failed", 1]);
  expect(project.review.issues[0]).toContain("is contradicted by its source. It sold 90.");

  const checked = await studio.settle(studio.projects.recheck(project.id));
  expect([checked.status, asked("claims")]).toEqual(["failed", 2]);

  const waived = await studio.settle(studio.projects.waive(project.id, { check: CONTRADICTED }));
  expect([waived.status, asked("claims")]).toEqual(["done", 2]);
  expect((await studio.settle(studio.projects.recheck(project.id))).status).toBe("done");
});

test("a doubt that the writer has kept is still shown, and starts no repair in a later follow-up", async () => {
  const { studio, project } = await run({
    draft: [writes("post.md", sold("coast"))],
    follow_up: says({ steps: [plannedStep("change", { revises: "d1" })] }),
    change: [writes("post.md", `# Ticket sales\n\n${sold("coast")}`)],
  });
  expect([project.status, project.tasks.at(-1).repairs]).toEqual(["done", 1]);

  const revised = await studio.settle(studio.projects.revise(project.id, { text: "Add a title." }));

  expect([revised.status, revised.tasks.at(-1)]).toMatchObject(["done", { key: "change", repairs: 0 }]);
  expect(revised.checks.find(({ id }) => id === "document.claims-supported").state).toBe("failed");
});

test.runIf(installed.office)(
  "a deck's claims are judged beside its look, and neither is paid for or skipped for the other",
  async () => {
    let isDown = true;
    const markdown = `# Ticket sales\n\n---\n\n## Sales by region\n\n- ${sold("South")}`;
    const { studio, project, asked } = await run(
      {
        draft: [writes("deck.md", markdown), calls("deck_build", { source: "deck.md", purpose: "final" })],
        deck_review: says(ACCEPT),
        claims: (request) => (isDown ? refuses(401, "Wrong key") : judge(request)),
      },
      oneStep({ kind: "deck", path: "deck.pptx", maxRepairs: 0 }, { skills: ["files.write", "deck.build"] }),
      { models: { cheap: "cheap", standard: "standard", strong: "strong", vision: "vision" } },
    );
    expect(project.status).toBe("done");

    isDown = false;
    const checked = await studio.settle(studio.projects.recheck(project.id));
    expect(checked.checks.filter(({ basis }) => basis === "opinion")).toMatchObject([
      { id: "deck.vision-review", state: "passed" },
      { id: CONTRADICTED, target: "deck.pptx", state: "failed" },
    ]);

    const waived = await studio.settle(studio.projects.waive(project.id, { check: CONTRADICTED }));
    expect([waived.status, asked("deck_review")]).toEqual(["done", 1]);
  },
);
