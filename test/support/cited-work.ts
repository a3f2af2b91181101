/** Work that cites figure by figure, as a writer with handles does. */
export const CITED_SOURCES = [
  { address: "query:aaaa1111", title: "Computed from sales.csv" },
  { address: "query:bbbb2222", title: "Computed from sales.csv" },
  {
    address: "query:cccc3333",
    title: "Forecast, computed from sales.xlsx",
    assumptions: [{ name: "yearly growth", value: 0.15 }],
  },
  { address: "https://example.org/market", title: "Market outlook" },
].map((source) => ({ aliases: [], ...source }));

/** What no reader should see. */
export const INTERNALS = /query:|attachment:|:~:|\[\^\p{L}|= ?\(?\d/u;

const passage = (page, words) => `[review.pdf](attachment:review.pdf#page=${page}:~:text=${words},to%205.1%20million)`;
const cells = ["B2", "B3", "C2", "C3", "C4"].map((cell) => [
  `x${cell}`,
  `[sales.xlsx](attachment:sales.xlsx#Q3!${cell})`,
]);

const FOOTNOTES = Object.entries({
  p1: passage(3, "Revenue%20rose"),
  p2: passage(3, "It%20was"),
  p3: passage(4, "Staff"),
  ...Object.fromEntries(cells),
  q1: "[Computed from sales.csv](query:aaaa1111#B2)",
  q2: "[Computed from sales.csv](query:bbbb2222#B2)",
  f1: "[Forecast, computed from sales.xlsx](query:cccc3333#B2)",
  w1: "[Market outlook](https://example.org/market#:~:text=Prices%20rose)",
  sum: "`= 150 / 230`",
  both: "`= 150 / 230` [^p3]",
  prose: "`= 150 / 230`, from [totals](query:aaaa1111)",
  guess: "Assumption: prices hold.",
});

/** Adds the definitions of the footnotes that are marked. */
export function withFootnotes(text) {
  const marked = FOOTNOTES.filter(
    ([label]) => text.includes(`[^${label}]`) || (label === "p3" && text.includes("[^both]")),
  );
  return `${text}\n\n${marked.map(([label, note]) => `[^${label}]: ${note}\n`).join("")}`;
}

export const STAFF_NOTES = "The firm has 340 staff. The safe's code is swordfish.";
export const CITING_POST = "# Staff\n\nThe firm has 340 staff ([notes](attachment:staff.txt)).\n";
