import { describe, expect, test } from "vitest";
import { ACCEPT, withCover } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { calls, says, startModel } from "../support/model-server.ts";
import { oneStep } from "../support/studio.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const TOPICS = [
  "Ferries run late",
  "Boarding is slow",
  "One pier is shut",
  "Fares went up",
  "Crews are few",
  "Act now",
];

describe.runIf(installed.browser && installed.office)("the deck viewer", () => {
  test("shows a finding on the deck as a whole, in the editor of its source too, and loses no turn of a held key", async () => {
    const source = withCover(TOPICS.map((topic) => `## ${topic}\n\n- ${topic}, riders say`).join("\n\n"));
    const finding = { slide: null, problem: "It never names a remedy.", fix: "Add one." };
    const model = await startModel(({ name, turn }) => {
      if (name) return says({ ...ACCEPT, complete: false, verdict: "reject", findings: [finding] });
      const turns = [
        calls("files_write", { path: "deck.md", content: source }),
        calls("deck_build", { source: "deck.md", purpose: "final" }),
      ];
      return turns[turn] ?? says("Built.");
    });
    const { page, open, stage } = await visit({ model, env: { HANDOVER_MODEL_VISION: "scripted" } });
    const { id } = await open(oneStep({ kind: "deck", maxRepairs: 0 }, { skills: ["files.write", "deck.build"] }));

    await stage.getByRole("link", { name: "Open deck.pptx" }).click();
    const first = stage.getByRole("region", { name: "Slides" }).getByRole("button").first();
    await first.click();
    expect.soft(await stage.innerText()).toContain(finding.problem);
    expect(await barriersOn(page)).toEqual([]);

    await first.evaluate((thumbnail) => {
      for (let turn = 0; turn < 5; turn++)
        thumbnail.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", repeat: turn > 0, bubbles: true }));
    });
    expect(page.url()).toContain("slide=6");
    await stage.getByRole("img", { name: /^Slide 6:/ }).waitFor();

    await page.goto(`/projects/${id}?output=deck.md&tab=edit`);
    await stage.getByRole("region", { name: "Findings on the whole file" }).getByText(finding.problem).waitFor();
  });
});
