import { expect, test } from "vitest";
import { withFootnotes } from "../../../test/support/cited-work.ts";
import { EXAMPLE } from "../../../test/support/decks.ts";
import { exported, paragraphLike, savedAfter, textOf, typeOver } from "../../../test/support/office-edits.ts";
import { carryEdits } from "../carry-edits.ts";
import { remove } from "../ooxml/xml.ts";
import { folded, MARK } from "./passage.ts";
import { readPassages } from "./read-passages.ts";

const REPORT = `# Ferry report

Trips rose 40 percent, and **the *new* pier** didn't close. Revenue was [€4.2 million](query:3fa9c1d2).
The board called it "a fair year" &amp; moved on. A [trade body][body] agrees.[^why] Costs held
([source](attachment:costs.pdf#page=2)). Run \`ferry sync\` daily, or [write to us](mailto:a@example.org).

Nothing else changed.

## Faults

- Boarding is _slow_
  - Ramps are narrow
- **Fares:** flat

1. Count the boats
2. Paint the hulls

| Region | Trips | Open |
|---|---|---|
| North | 120 | Yes |
| South | 120 | No |

> The sea was calm
> all summer long.

Nothing else changed.

渡轮客流增长了四成，**新码头**没有关闭。

[^why]: Members voted in spring.

[body]: https://example.org/news
`;
const CITED = withFootnotes(`# Sales

## The North sold 190[^xC2] boats

Revenue was $4.2 million[^p1] before. It is now $5.1 million[^p2], up $0.9 million \`= 5.1 - 4.2\` on the year.

Some 150[^p3] drivers stayed, or 65%[^sum] of them. Prices rose 3%[^w1] and will rise 5%[^guess] more.

- Orders were 41[^q1] in May and 44[^q1] in June
- Returns were 3%[^q2] of them`);
const SIGNS = [
  "",
  "",
  "",
  "",
  " ",
  " *",
  " | ",
  "# ",
  " <b>",
  " [x](y)",
  "1. ",
  "- ",
  " `",
  "_ ",
  " \\",
  "!",
  " &lt;",
  " 中文",
  "~~",
];
const ROUNDS = 30;

function randomOf(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Types over, between or instead of a few words, or adds or deletes a paragraph. */
const randomStep = (random, word) => (all) => {
  const paragraphs = all.filter(textOf);
  const paragraph = paragraphs[random(paragraphs.length)];
  const typed = SIGNS[random(SIGNS.length)] + word + SIGNS[random(SIGNS.length)];
  const edges = [...textOf(paragraph).matchAll(/\b|$|(?=\p{sc=Han})/gu)].map(({ index }) => index);
  const first = random(edges.length);
  const [start, end] = [edges[first], edges[Math.min(edges.length - 1, first + random(6))]];
  const choice = random(8);
  if (choice === 0) remove(paragraph);
  else if (choice === 1) paragraph.parentNode.insertBefore(paragraphLike(paragraph, typed), paragraph.nextSibling);
  else typeOver(paragraph, start, end, choice === 2 ? "" : typed);
};

/** What the author wrote, as the file shows it. An export decides for itself on spaces, marks, quotes and dashes. */
async function wordingOf(path, bytes) {
  const passages = (await readPassages(path, bytes)).filter(({ role }) => role !== "generated" && role !== "footnote");
  return folded(passages.map(({ text }) => text).join(""))
    .replaceAll(MARK, "")
    .replace(/[\s"—-]/g, "");
}

test.each([
  ["docx", REPORT, 1 / 2],
  // Most of its paragraphs are notes that the export worded, and an edit to one of those is only named.
  ["docx", CITED, 1 / 5],
  ["pptx", EXAMPLE, 1 / 2],
])(
  "whatever is typed into a %s is carried or named, and what is carried exports as it was typed (%#)",
  { timeout: 120_000 },
  async (format, source, share) => {
    const [path, built] = [`post.${format}`, await exported(source, format)];
    let whole = 0;
    for (let seed = 1; seed <= ROUNDS; seed++) {
      const random = randomOf(Math.imul(seed, 2654435761));
      const words = ["zebra", "yak", "xerus"].slice(random(3));
      const edited = savedAfter(built, ...words.map((word) => randomStep(random, word)));
      const result = await carryEdits({ path, built, edited, source });
      const shown = await wordingOf(path, edited);
      const typed = (await readPassages(path, edited)).map(({ text }) => text).join();
      for (const word of words.filter((one) => typed.includes(one)))
        expect(result.source + result.left.join(), `seed ${seed}`).toContain(word);
      if (result.left.length > 0) continue;
      whole++;
      expect(await wordingOf(path, await exported(result.source, format)), `seed ${seed}`).toBe(shown);
    }
    expect(whole).toBeGreaterThan(ROUNDS * share);
  },
);
