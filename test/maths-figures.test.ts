import { expect, test } from "vitest";
import { ledgerOf } from "../src/evidence/citations/index.ts";
import { withEdits } from "../src/studio/refresh/text/edits.ts";
import { contextWith } from "./support/contexts.ts";

const raw = String.raw;

async function entriesOf(text) {
  const context = await contextWith({}, { brief: "" });
  const parts = [{ locator: "", text: "Rent was $1,200 a month." }];
  await context.sources.add({
    kind: "attachment",
    address: "attachment:a.md",
    title: "a",
    mediaType: "text/plain",
    parts,
  });
  return (await ledgerOf({ path: "a.md", text }, context)).entries;
}

test.each([
  [raw`Roots are $x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$.`, []],
  [raw`So $\sum_{i=1}^{365} x_{2024}^{16} > 0$, and $\sqrt[15]{1 + r} \times 100$.`, []],
  ["$$\nM = \\begin{pmatrix} 1 & 0 \\\\ 0 & 1 \\end{pmatrix} \\tag{14}\n$$", []],
  [raw`Sales were $4200$.`, ["4200"]],
  [raw`We use $r = 5\%$, $n = 7$ and $(1.05)^{10}$.`, ["5%", "7", "1.05"]],
  [raw`Cost is $c = 350x + \$1{,}200$.`, ["350", "$1,200"]],
  [raw`Revenue is $R = 4.2\text{ million}$.`, ["4.2 million"]],
  [raw`It is $\underbrace{x}_{4200 \text{ units}}$.`, ["4200"]],
  ["```math\nm = \\frac{840}{2100}\n```", ["840", "2100"]],
  ["---\ntitle: Growth of $g = 18\\%$ at $x^{20}$\n---\n", ["18%"]],
])("the figures of %j are %j", async (text, expected) => {
  expect((await entriesOf(text)).map((entry) => entry.text)).toEqual(expected);
});

test("an amount in an equation is traced to its source, and a wrong one is not", async () => {
  const stateOf = async (amount) =>
    (await entriesOf(raw`Rent is $r = \$${amount}$.[^1]${"\n\n"}[^1]: attachment:a.md`))[0];

  expect(await stateOf("1{,}200")).toMatchObject({ text: "$1,200", state: "traced" });
  expect((await stateOf("1{,}300")).state).not.toBe("traced");
});

test.each([
  [raw`Rent is $r = \$1{,}200$.`, "$11,350", raw`Rent is $r = \$11{,}350$.`],
  [raw`Growth is $g = -5\%$.`, "6.5%", raw`Growth is $g = 6.5\%$.`],
  [raw`It is $R = 4.2\text{ million}$.`, "1.1 billion", raw`It is $R = 1.1\text{ billion}$.`],
])("a refresh keeps the TeX of %j whole", async (text, figure, expected) => {
  const [{ start, end }] = await entriesOf(text);
  expect(withEdits(text, [{ start, end, text: figure }])).toBe(expected);
});
