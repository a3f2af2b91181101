// Between them these runs ask for each structured reply by name, so that its schema meets each provider's rules.
import { describe, expect, test } from "vitest";
import { PROVIDER_IDS } from "../../src/core/providers.ts";
import { byTask, plannedStep, post, words, writes } from "../runs/scripts.ts";
import { COUNTER_APP, COUNTER_SCENARIO } from "../support/apps.ts";
import { ACCEPT, SHORT_DECK } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { oneStep } from "../support/studio.ts";
import { calls, says, together } from "./servers.ts";
import { studioAt } from "./studio.ts";

// Long enough for every provider to cache the conversation that has read it.
const NOTES = `The north pier closed for repairs in March.\n\n${words(4000, "tide")}`;
const POST = "# The pier\n\n[The north pier closed for repairs in March](attachment:notes.txt). Boarding is slower.\n";

const requestsFor = (server, subject) => server.requests.filter(({ name, task }) => (name ?? task) === subject);

function expectDoneWithoutFault(project, server) {
  expect(server.refusals).toEqual([]);
  expect(project).toMatchObject({ status: "done", failure: null });
  expect(server.requests.map(({ reasoned }) => reasoned)).toEqual(server.requests.map(({ turn }) => turn));
  // A server that Handover has never heard of has no known prices.
  if (server.provider === "compatible") expect(project.cost).toBeNull();
  else expect(project.cost).toBeGreaterThan(0);
}

describe.each(PROVIDER_IDS)("through %s", (provider) => {
  test("a document is planned, written from an attachment, read and revised, with its prompts cached", async () => {
    const draft = plannedStep("draft", { skills: ["sources.read", "files.write"], contract: post() });
    const script = byTask({
      plan: says({ title: "The pier", steps: [draft] }),
      draft: [
        together(calls("sources_read", { address: "attachment:notes.txt" }), writes("outline.md", "The pier.")),
        { ...says("I have what I need."), ...writes("post.md", POST) },
      ],
      claims: says({ verdicts: [{ claim: 1, verdict: "supported" }] }),
      reading: says({ verdict: "pass", summary: "It tells of the pier." }),
      follow_up: says({ steps: [plannedStep("Soften", { revises: "d1" })] }),
      Soften: [calls("files_edit", { path: "post.md", find: "slower", replace: "a little slower" })],
    });
    const { studio, server } = await studioAt(provider, script, { settings: { reading: true } });
    const attachments = [await studio.upload("notes.txt", NOTES)];

    const written = await studio.run({ brief: "Write a note on the pier from my notes.", attachments });
    expectDoneWithoutFault(written, server);
    const revised = await studio.settle(studio.projects.revise(written.id, { text: "Say it more gently." }));

    expectDoneWithoutFault(revised, server);
    expect(revised.acceptedRevision).toBe(2);
    const asked = new Set(server.requests.map(({ name }) => name));
    expect([...asked]).toEqual(expect.arrayContaining(["plan", "claims", "reading", "follow_up"]));
    expect(requestsFor(server, "draft").at(-1).text).toContain("The north pier closed");
    expect(requestsFor(server, "draft").at(-1).cachedTokens).toBeGreaterThan(4000);
    expect(revised.tokens.input).toBe(server.requests.reduce((sum, { inputTokens }) => sum + inputTokens, 0));
  });

  test.runIf(installed.office)("a deck is built, and accepted by a model that saw each slide", async () => {
    const script = byTask({
      draft: [together(writes("deck.md", SHORT_DECK), calls("deck_build", { source: "deck.md", purpose: "final" }))],
      deck_review: says(ACCEPT),
    });
    const { studio, server } = await studioAt(provider, script);

    const project = await studio.run(
      oneStep({ kind: "deck", path: "deck.pptx", maxRepairs: 0 }, { skills: ["files.write", "deck.build"] }),
    );

    expectDoneWithoutFault(project, server);
    expect(requestsFor(server, "deck_review").flatMap(({ pictures }) => pictures)).toHaveLength(2);
  });

  test.runIf(installed.sandbox && installed.browser)(
    "an app is built by a model that looks at it, and its screenshots are reviewed",
    { timeout: 300_000 },
    async () => {
      const script = byTask({
        scenarios: says({ scenarios: [COUNTER_SCENARIO] }),
        draft: [
          together(calls("app_scaffold", { template: "react" }), writes("apps/web/src/App.tsx", COUNTER_APP)),
          calls("app_look", { steps: [{ click: "Add lap" }] }),
        ],
        visual_review: says({ issues: [] }),
      });
      const { studio, server } = await studioAt(provider, script);
      const builder = { tier: "standard", skills: ["app.scaffold", "files.write", "app.look"] };

      const project = await studio.run(oneStep({ kind: "app", scenarios: "auto", maxRepairs: 0 }, builder));

      expectDoneWithoutFault(project, server);
      const looked = server.requests.filter(({ name, pictures }) => !name && pictures.length > 0);
      expect(looked).toMatchObject([{ pictures: [{ width: 1280 }] }]);
      expect(requestsFor(server, "visual_review")[0].pictures.length).toBeGreaterThan(1);
      expect(project.checks.find(({ id }) => id === "app.vision").state).toBe("passed");
    },
  );
});
