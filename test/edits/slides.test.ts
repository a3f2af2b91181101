import { expect, test } from "vitest";
import { readSlides } from "../../src/formats/pptx/slide-text.ts";
import { build, withCover } from "../support/decks.ts";
import { calls, says } from "../support/model-server.ts";
import { changes, checkOf, edit, editingStudio, fileOf, partOf, replaces, toolResults } from "./support.ts";

const DECK = withCover(`## Sales by region

\`\`\`chart
type: column
| Region | Units |
| --- | --- |
| North | 120 |
| South | 95 |
\`\`\`

## Next steps

- Open the Leeds shop
- Close the Hull shop in secret`);

const NAME = "review.pptx";
const deck = async () => ({ name: NAME, bytes: (await build(DECK)).bytes });

/** The mark that a tool's answer shows after these words. */
const markAfter = (words, { last }) => new RegExp(`${words}[^\\n]*?(\\[\\^\\w+\\])`).exec(last)[1];

test("a chart is brought up to date from an attachment, and its new figure is in the ledger", async () => {
  const rows = (north) => [
    ["", "Units"],
    ["North", north],
    ["South", 95],
  ];
  const chart = (north) => (request) => {
    const [, at] = /\[(s2\.\d+)\] [^\n]*chart/.exec(request.text);
    return changes({
      operation: { op: "chart", at, rows: rows(north) },
      sources: [markAfter("North", { last: request.text.split("<source-content>").at(-1) })],
    });
  };
  const studio = await editingStudio([
    calls("office_read", { addresses: ["s2"] }),
    calls("sources_read", { address: "attachment:q4.csv" }),
    chart(153),
    calls("office_withdraw", { ids: ["c1"] }),
    chart(135),
  ]);
  const attachments = [await studio.upload("q4.csv", "Region,Units\nNorth,135\nSouth,95\n")];

  const project = await edit(studio, { ...(await deck()), brief: "Bring this deck up to date.", attachments });

  expect((await toolResults(studio, project))[2]).toMatch(/will fail its checks.*Change c1: 153/s);
  expect(project).toMatchObject({ status: "done", outputs: [{ path: "review.pptx" }] });
  expect(project.outputs[0].draft).toBeFalsy();
  expect(checkOf(project, "document.figures")).toMatchObject({ state: "passed", target: "review.pptx" });
  const { entries } = await studio.ledgers.get(project.id, {});
  expect(entries).toMatchObject([{ text: "135", state: "traced", origin: { kind: "cell" } }]);
  expect(studio.model.requests.some(({ name, last }) => name === "claims" && last.includes("135"))).toBe(true);
});

test("a follow-up that the planner takes for deck work goes on changing the user's deck", async () => {
  const step = {
    key: "again",
    title: "Change it",
    instruction: "Do it.",
    outputKind: "pptx",
    contract: { kind: "deck" },
  };
  const studio = await editingStudio([replaces("Leeds", "York", NAME), says("Done."), replaces("Hull", "Bath", NAME)], {
    follow_up: says({ steps: [{ ...step, revises: "d1" }] }),
  });
  const first = await edit(studio, { ...(await deck()), brief: "The new shop in these slides is in York." });

  const project = await studio.settle(studio.projects.revise(first.id, { text: "The other is in Bath." }));

  expect(project).toMatchObject({ status: "done", contracts: [{ kind: "edit", path: "review.pptx" }] });
  expect(partOf(await fileOf(studio, project, NAME), "ppt/slides/slide3.xml")).toMatch(/York.*Bath/s);
});

test("a new slide credits a computed figure to the file under the name that it was given", async () => {
  const add = (request) => {
    const markdown = `---\nfiles: { q4.csv: Till records }\n---\n## Units\n\n- We sold 230${markAfter("230", request)}`;
    return changes({ operation: { op: "add", markdown } });
  };
  const studio = await editingStudio([
    calls("tables_query", { sql: "SELECT SUM(Units) AS Units FROM q4", title: "All units" }),
    add,
  ]);
  const attachments = [await studio.upload("q4.csv", "Region,Units\nNorth,135\nSouth,95\n")];

  const project = await edit(studio, { ...(await deck()), brief: "Add a slide with the total.", attachments });

  expect(readSlides(await fileOf(studio, project, NAME), NAME).at(-1).text).toContain("Source: Till records");
});
