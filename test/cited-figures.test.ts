import { expect, test } from "vitest";
import { deckKind } from "../src/kinds/deck/index.ts";
import { documentKind } from "../src/kinds/document/index.ts";
import { contextWith, testSettings } from "./support/contexts.ts";
import { withCover } from "./support/decks.ts";

const TOWNS = ["Leeds", "Hull", "York", "Bath", "Derby", "Stoke", "Luton", "Poole", "Wells", "Ripon"];
const FACTS = [
  (town, n) => `${town} employs ${n} drivers`,
  (town, n) => `Its fleet in ${town} has ${n} vans`,
  (town, n) => `Customers there number ${n}, says ${town}`,
  (town, n) => `A total of ${n} parcels went missing around ${town}`,
  (town, n) => `The yard at ${town} offers ${n} bays`,
  (town, n) => `${n} complaints reached the ${town} office`,
];
const sections = TOWNS.map((town, row) => ({
  town,
  facts: FACTS.map((fact, column) => ({ words: fact(town, 100 + row * 17 + column), label: `kqfbt${row}${column}` })),
}));
const facts = sections.flatMap((section) => section.facts);
const FOOTNOTES = facts
  .map(({ words, label }) => {
    const fragment = encodeURIComponent(words);
    return `[^${label}]: [annual-review-2025.pdf](attachment:annual-review-2025.pdf#page=1:~:text=${fragment})`;
  })
  .join("\n");

async function projectWith(files, contract) {
  const context = await contextWith(files, { contract, settings: testSettings({ sofficePath: "/nowhere/soffice" }) });
  await context.sources.add({
    kind: "attachment",
    address: "attachment:annual-review-2025.pdf",
    title: "annual-review-2025.pdf",
    mediaType: "application/pdf",
    parts: [{ locator: "page=1", text: facts.map(({ words }) => `${words}.`).join(" ") }],
  });
  return context;
}

const problemsIn = (checks) => checks.flatMap(({ findings }) => findings.map(({ problem }) => problem));

test("sixty footnotes with long addresses trip no check of a document, and add nothing to its length", async () => {
  const body = sections.map(
    ({ town, facts }) => `## ${town}\n\n${facts.map((one) => `${one.words}[^${one.label}].`).join(" ")}`,
  );
  const contract = { kind: "document", path: "a.md", length: { min: 380, max: 460, unit: "words" } };
  const context = await projectWith(
    { "a.md": `# Depots\n\n${body.join("\n\n")}\n\n## Sources\n\n${FOOTNOTES}\n` },
    contract,
  );

  const checks = await documentKind.check(context);

  expect(problemsIn(checks)).toEqual([]);
  expect(checks.find(({ id }) => id === "document.figures").state).toBe("passed");
});

test("nor any check of a deck, whose slides stay as many as were written", async () => {
  const slides = sections.map(
    ({ town, facts }) => `## ${town}\n\n${facts.map((one) => `- ${one.words}[^${one.label}]`).join("\n")}`,
  );
  const contract = { kind: "deck", path: "deck.pptx", slides: { min: 12, max: 12 } };
  const context = await projectWith({ "deck.md": withCover(`${slides.join("\n\n")}\n\n${FOOTNOTES}`) }, contract);
  await deckKind.skills[0].run({ source: "deck.md", purpose: "final" }, context);

  const checks = await deckKind.check({ ...context, files: await context.workspace.snapshot() });

  expect(problemsIn(checks)).toEqual([]);
  expect(checks.find(({ id }) => id === "document.figures").state).toBe("passed");
});
