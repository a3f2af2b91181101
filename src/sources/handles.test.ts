import fc from "fast-check";
import { expect, test } from "vitest";
import { contextWith } from "../../test/support/contexts.ts";
import { readFile } from "../formats/read.ts";
import { defineHandles } from "./define-handles.ts";
import { withHandles } from "./handles.ts";
import { addressOf, placeAt } from "./places.ts";
import { passageFor } from "./search.ts";
import { SourceText } from "./source-text.ts";

async function stored(name, content, address = `attachment:${name}`) {
  const { sources } = await contextWith();
  const isPage = address.startsWith("http");
  const { parts, mediaType } = await readFile(name, Buffer.from(content), isPage ? { url: address } : {});
  const text = new SourceText(
    await sources.add({ kind: isPage ? "page" : "attachment", address, title: name, mediaType, parts }),
    parts,
  );
  const shown = parts.map((part) => withHandles(text, part)).join("\n");
  const handleAfter = (words) => /\[\^(\w+)\]/.exec(shown.slice(shown.indexOf(words)))[1];
  const highlighted = async (markdown) => {
    const { text, highlight } = await passageFor(sources, /\]\((\S+)\)/.exec(markdown)[1], "");
    return text.slice(highlight.start, highlight.end);
  };
  return {
    sources,
    text,
    shown,
    handleAfter,
    highlighted,
    define: (markdown, rest) => defineHandles(markdown, sources, rest),
  };
}

const REVIEW =
  "# Review\n\nIt rained. The ferries (all five) carried 2,431,000 passengers, a record for the line since it opened.";
const SHOPS = `In thousands\n\n,Shop,Sales\n${Array.from({ length: 100 }, (_, row) => `,Shop ${row + 4},${row + 104}`).join("\n")}`;

test("a sentence's mark is stored as a note that links to its very words", async () => {
  const { handleAfter, define, highlighted } = await stored("review.md", REVIEW, "https://ferries.example/review");
  const handle = handleAfter("The ferries");

  const saved = await define(`Over two million rode.[^${handle}]`);

  expect(saved).toBe(
    `Over two million rode.[^${handle}]\n\n[^${handle}]: [review.md](https://ferries.example/review#:~:text=The%20ferries%20%28all%20five,line%20since%20it%20opened)\n`,
  );
  expect(await highlighted(saved)).toMatch(/^The ferries .* opened$/);
  expect(await define(saved)).toBe(saved);
});

test.each([5, 90])("the mark of row %i with a column's letter is stored as that cell", async (row) => {
  const { handleAfter, define, highlighted } = await stored("shops.csv", SHOPS);

  const saved = await define(`It sold.[^${handleAfter(`Shop ${row} `)}C]`);

  expect(saved).toContain(`(attachment:shops.csv#C${row})`);
  expect(await highlighted(saved)).toBe(String(row + 100));
});

test("a cell of a table in a text is found among equal ones", async () => {
  const { handleAfter, define, sources } = await stored(
    "notes.md",
    "| Team | Now | Then |\n|---|---|---|\n| Crew | 12 | 12 |\n| Shore | 12 | 12 |",
  );

  const [, address] = /\]\((\S+)\)/.exec(await define(`Twelve.[^${handleAfter("Shore")}C]`));
  const { text, highlight } = await passageFor(sources, address, "");

  expect(text.slice(0, highlight.end)).toMatch(/Shore \| 12 \| 12$/);
});

test("marks are understood as models write them, and spelt out where no footnote can stand", async () => {
  const { handleAfter, define } = await stored("shops.csv", SHOPS);
  const [one, other] = [handleAfter("Shop 4 "), handleAfter("Shop 5 ")];

  expect(await define(`A [${one}C, ${other}C].`)).toContain(`A [^${one}C][^${other}C].`);
  expect(await define(`It sold [104](${one}C).`)).toBe("It sold [104](attachment:shops.csv#C4).");
  expect(await define(`[^up]: \`= 105 - 104\`[^${one}C]`)).toBe(
    "[^up]: `= 105 - 104` [shops.csv](attachment:shops.csv#C4)",
  );
  expect(await define(`Source: [^${one}]`)).toMatch(/^Source: \[shops.csv\]\(attachment:shops.csv#B\d:C\d\d\)$/);
});

test("a mark that is made up, or that has its note elsewhere in the document, is left as it is", async () => {
  const { handleAfter, define } = await stored("shops.csv", SHOPS);
  const handle = handleAfter("Shop 4 ");
  const madeUp = `A[^bbbbb1] B[^${handle}999] C[^${handle}Z].`;

  expect(await define(madeUp)).toBe(madeUp);
  expect(await define(`A[^${handle}]`, `[^${handle}]: [Shops](attachment:shops.csv#B4:C4)`)).toBe(`A[^${handle}]`);
});

test("the address of any sentence leads back to its words, and is safe in a link", () => {
  const pieces = [
    "The ",
    "ferry ",
    "2,431 ",
    "5.1% ",
    "(a) ",
    "x-ray, ",
    "港口",
    "。",
    ". ",
    "R&D ",
    "**b** ",
    "[c](http://a.example) ",
    "\n\n",
    "é ",
  ];
  const source = { id: "0123456789abcdef", kind: "attachment", address: "attachment:a.pdf" };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }), (chosen) => {
      const text = new SourceText(source, [{ locator: "page=1", text: chosen.join("") }]);
      const lettersOf = (words) => words.replace(/\]\(\S+\)|[^\p{L}\p{N}]/gu, "");
      for (const statement of text.statements.filter((each) => lettersOf(each.text))) {
        const address = addressOf(text, statement);
        const [{ part, start, end }] = placeAt(text, address).focus.spans;
        expect(address).not.toMatch(/[\s()<>|]/);
        expect(lettersOf(part.text.slice(start, end))).toBe(lettersOf(statement.text));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("struck and hidden words are shown to the agent, but hold no figure and cannot be quoted", async () => {
  const { shown, text } = await stored(
    "offer.md",
    "~~Parking is 7 euros.~~ The ticket costs ~~40~~25 euros. [hidden: The margin is 61%.]",
  );

  expect(shown).toMatch(
    /^~~Parking is 7 euros.~~ The ticket costs ~~40~~25 euros.\[\^\w+\] \[hidden: The margin is 61%.\]$/,
  );
  expect(text.holders.map(({ figure }) => figure.value)).toEqual([25]);
  expect(text.quotations.find("Parking is 7 euros")).toBeNull();
  expect(text.quotations.find("The ticket costs 25 euros")).not.toBeNull();
});

test.each(["page=1", ""])("a cell without a figure lends none from its row, in the part '%s'", (locator) => {
  const source = { id: "0123456789abcdef", kind: "attachment", address: "attachment:a.pdf" };
  const text = new SourceText(source, [
    { locator, text: "| Item | In | Out | Fee | Left |\n| Grant |  | 320 | n/a | 75 |" },
  ]);
  const figuresAt = (column) =>
    placeAt(text, addressOf(text, text.statements[1], column)).holders.map(({ figure }) => figure.text);

  expect([0, 1, 2, 3].map(figuresAt)).toEqual([["320", "75"], [], ["320"], []]);
  expect(placeAt(text, addressOf(text, text.statements[1], 1).replace("column=2", "column=9"))).toBeNull();
});
