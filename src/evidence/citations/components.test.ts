import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { normalizeMarkdown } from "../../formats/markdown.ts";
import { readFile } from "../../formats/read.ts";
import { assertionsOf } from "../../review/assertions.ts";
import { ledgerOf, readCited } from "./index.ts";
import { traceFigures } from "./trace.ts";

const LOG = "Stage,Items\nBooked,412\nMended,305\nReturned,250";
const steps = (settings, mended = "305") =>
  `\`\`\`process\n${settings}\n\n- :search: Booked &amp; seen: 412 items\n- **Mend** At the bench\n  - ${mended} items\n- **Stage 3** 250 returned\n\`\`\`\n`;
const NOTE = "\n[^log]: [Log](attachment:log.csv)\n";

async function project() {
  const context = await contextWith({});
  const { parts, mediaType } = await readFile("log.csv", Buffer.from(LOG));
  await context.sources.add({ kind: "attachment", address: "attachment:log.csv", title: "log.csv", mediaType, parts });
  return context;
}

async function statesOf(text) {
  const markdown = normalizeMarkdown(text);
  const { entries } = await ledgerOf({ path: "a.md", text }, await project());
  return entries.map(({ start, end, state }) => `${markdown.slice(start, end)} ${state}`);
}

test.each([
  ["its source", steps("source: attachment:log.csv")],
  ["a footnote in its source", steps("source: Our log[^log]") + NOTE],
  ["a footnote on its title", steps("title: What we mended.[^log]") + NOTE],
  ["a line below it", `${steps("")}\nSource: [Log](attachment:log.csv)`],
  ["its source, within a list", `- So\n\n${steps("source: attachment:log.csv").replace(/^/gm, "  ")}`],
  ["its source, with Windows line ends", steps("source: attachment:log.csv").replaceAll("\n", "\r\n")],
])("a component's figures are held to %s", async (_, text) => {
  expect(await statesOf(text)).toEqual(["412 traced", "305 traced", "250 traced"]);
  expect(await statesOf(text.replace("305", "350"))).toEqual(["412 traced", "350 failed", "250 traced"]);
});

test("without a source they are untraced, unless the title calls them assumed", async () => {
  expect(await statesOf(steps(""))).toEqual(["412 untraced", "305 untraced", "250 untraced"]);
  expect(await statesOf(steps("title: Our assumptions"))).toEqual(["412 traced", "305 traced", "250 traced"]);
});

test("a title may repeat what the text has worked out", async () => {
  const text = `We lost 107 items \`= 412 - 305\`.\n\n${steps('title: "107 items were lost"\nsource: attachment:log.csv')}`;
  expect((await statesOf(text)).slice(0, 2)).toEqual(["107 traced", "107 traced"]);
});

test("a rating is no figure, and the figure after it keeps its place", async () => {
  const table = "| Stage | Work |\n|---|---|\n| Booked | 3/4 Some of 412 |\n| Mended | 10/10: 305 |";
  expect(await statesOf(`\`\`\`options\nsource: attachment:log.csv\n${table}\n\`\`\``)).toEqual([
    "412 traced",
    "305 traced",
  ]);
});

test("the judge is told what an item stands under", async () => {
  const text = `## Results\n\n${steps("title: Last year\nsource: attachment:log.csv")}`;
  const cited = await readCited({ path: "a.md", text }, await project());
  const assertion = assertionsOf(cited, traceFigures(cited)).find(({ text }) => text === "305 items");
  expect(assertion).toMatchObject({ heading: "Results › Last year › Mend", figures: [{ text: "305" }] });
});
