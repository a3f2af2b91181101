import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { blocks } from "../../src/core/standing.ts";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { STAFF_NOTES } from "../support/cited-work.ts";
import { testSettings } from "../support/contexts.ts";
import { ACCEPT, layoutTemplate, OLD_WORDS, SHORT_DECK } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { calls, says } from "../support/model-server.ts";
import { oneStep, studioWithSettings } from "../support/studio.ts";
import { byTask, post, writes } from "./scripts.ts";

const WITH_VISION = { models: { cheap: "cheap", standard: "standard", strong: "strong", vision: "vision" } };
const REJECT = {
  ...ACCEPT,
  complete: false,
  verdict: "reject",
  findings: [{ slide: 2, problem: "No remedy is given.", fix: "Add one." }],
};

const builds = (markdown, purpose) => [
  writes("deck.md", markdown),
  calls("deck_build", { source: "deck.md", purpose }),
];
const deckOf = ({ outputs }) => outputs.find(({ path }) => path === "deck.pptx");
const oneDeck = () =>
  oneStep({ kind: "deck", path: "deck.pptx", maxRepairs: 0 }, { skills: ["files.write", "deck.build"] });

describe.runIf(installed.office)("a deck", () => {
  test("that cites an attachment verifies with its cited passages alone", async () => {
    const cited = `${SHORT_DECK}- We have 340 staff[^a]\n\n[^a]: [notes](attachment:staff.txt#:~:text=340%20staff)\n`;
    const studio = await studioWithSettings(
      WITH_VISION,
      byTask({ deck_review: () => says(ACCEPT), draft: builds(cited, "final") }),
    );
    const project = await studio.run({ ...oneDeck(), attachments: [await studio.upload("staff.txt", STAFF_NOTES)] });

    const folder = await studio.handOverTo(project, { attachments: "cited" });
    const { accepted, checks } = await verifyHandOver(folder.root, {
      settings: testSettings(),
      approve: async () => false,
    });

    expect([accepted, checks.find(({ id }) => id === "document.figures").state]).toEqual([true, "passed"]);
    expect(checks[0].measured).toContain("only excerpts of staff.txt");
    expect((await Promise.all((await folder.list()).map((path) => folder.readText(path)))).join()).not.toContain(
      "swordfish",
    );
  });

  test("in the user's template is repaired, accepted and verified without the template, and a hand edit is built anew", async () => {
    const studio = await studioWithSettings(
      WITH_VISION,
      byTask({
        deck_review: (request) => says(request.text.includes("Reopen") ? ACCEPT : REJECT),
        "Plan the storyline": [writes("research/storyline.md", "Late ferries, and what to do.")],
        "Write and build the slides": [
          ...builds(SHORT_DECK, "final"),
          says("Done."),
          ...builds(`${SHORT_DECK}- Reopen it in May`, "final"),
        ],
      }),
    );
    const template = await studio.upload("last-year.pptx", await layoutTemplate());

    const project = await studio.run({
      brief: "Make a two-slide deck on late ferries.",
      generatorId: "slide-deck",
      template,
    });

    expect(project).toMatchObject({ status: "done", contracts: [{ slides: { min: 2, max: 2 } }] });
    expect(await studio.files.download(deckOf(project).id)).toMatchObject({ name: "deck.pptx" });
    const { decisions } = await (await studio.files.records(project.id)).readJson("acceptance.json");
    expect(decisions[0]).toMatchObject({ accepted: false, reasons: ["Slide 2: No remedy is given."] });
    const sha256 = (await studio.files.snapshot(project.id)).get("deck.pptx");
    expect(decisions.at(-1)).toMatchObject({
      accepted: true,
      visionReview: "passed",
      revision: 1,
      runId: project.runId,
      sha256,
    });

    const folder = await studio.handOverTo(project);
    const verdict = await verifyHandOver(folder.root, { settings: testSettings(), approve: async () => false });
    expect(verdict.accepted).toBe(true);
    expect(verdict.checks.map(({ id }) => id)).toContain("deck.template-text");
    const everything = (await Promise.all((await folder.list()).map((path) => folder.readText(path))))
      .join()
      .toLowerCase();
    expect(OLD_WORDS.filter((word) => everything.includes(word.toLowerCase()))).toEqual([]);

    const edited = await studio.settle(
      studio.projects.edit(project.id, { path: "deck.md", content: `${SHORT_DECK}- Reopen it in June` }),
    );
    expect(edited).toMatchObject({ status: "done", acceptedRevision: 2 });
    expect((await studio.files.snapshot(project.id)).get("deck.pptx")).not.toBe(sha256);
    expect(await studio.files.download(deckOf(project).id)).toMatchObject({ name: "deck.pptx" });
    const earlier = await studio.handOverTo(project, { revision: 1 });
    expect(await earlier.exists("deck.pptx")).toBe(true);
    expect(await earlier.readText("RECEIPT.md")).toContain("**Accepted.**");
  });

  test("that was never reviewed stays a draft beside accepted work", async () => {
    const studio = await studioWithSettings({}, byTask({ draft: [writes("post.md", "Ferries are late.")] }));
    const { id } = await studio.run(oneStep(post()));
    await writeFile(join(studio.files.workingCopy(id), "deck.pptx"), await layoutTemplate());

    const project = await studio.settle(studio.projects.recheck(id));

    expect([project.status, deckOf(project).draft]).toEqual(["done", true]);
    expect(await (await studio.handOverTo(project)).list()).toEqual(
      expect.arrayContaining(["post.md", "deck.DRAFT.pptx"]),
    );
  });

  test("that the reviewer rejects can be saved only as a marked draft", async () => {
    const studio = await studioWithSettings(
      WITH_VISION,
      byTask({ deck_review: says(REJECT), draft: builds(SHORT_DECK, "final") }),
    );

    const project = await studio.run(oneDeck());

    expect(project.status).toBe("failed");
    await expect(studio.files.download(deckOf(project).id)).rejects.toMatchObject({ code: "not-accepted" });
    expect((await studio.files.download(deckOf(project).id, { draft: true })).name).toBe("deck.DRAFT.pptx");
    const folder = await studio.handOverTo(project);
    const verdict = await verifyHandOver(folder.root, { settings: testSettings(), approve: async () => false });
    expect(await folder.exists("deck.DRAFT.pptx")).toBe(true);
    expect(verdict.checks.filter(blocks).map(({ id }) => id)).toEqual(["receipt.accepted"]);
  });

  test("that lacks a vision model can be run again without that review, with its attachments", async () => {
    const plan = says({ title: "Deck", steps: oneDeck().generator.steps });
    const studio = await studioWithSettings({}, ({ task }) => (task ? says("Done.") : plan));
    const attachments = [await studio.upload("notes.txt", "The pier is closed.")];
    const first = await studio.run({ brief: "Present the ferry.", attachments });

    const second = await studio.settle(studio.projects.runAgain(first.id, { visionReview: false }));

    expect(first.failure.code).toBe("no-vision-model");
    expect(second).toMatchObject({ attachments: { length: 1 }, failure: { code: "contract" } });
  });

  test("that is only a debug copy is refused as a download and left out of the hand-over", async () => {
    const studio = await studioWithSettings({}, byTask({ draft: builds(SHORT_DECK, "debug") }));

    const project = await studio.run({ ...oneDeck(), visionReview: false });

    expect(project.review.issues).toEqual(["deck.pptx is a debug build, which is only for looking at."]);
    await expect(studio.files.download(deckOf(project).id, { draft: true })).rejects.toMatchObject({
      code: "withheld",
    });
    expect((await (await studio.handOverTo(project)).list()).filter((path) => path.endsWith(".pptx"))).toEqual([]);
  });
});
