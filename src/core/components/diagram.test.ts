import fc from "fast-check";
import { expect, test } from "vitest";
import { drawn, overlapsIn, PAGE, SLIDE } from "../../../test/support/drawings.ts";
import { siteOf } from "../drawing/sites.ts";

const arrowsOf = ({ parts }) => parts.filter(({ type }) => type === "connector");
const chainOf = (count) => `- ${Array.from({ length: count }, (_, at) => `Step ${at + 1}`).join(" -> ")}`;

test.each([
  ["- Intake -> Triage: Same day", ["Intake → Triage: Same day"]],
  ["- **Intake** --> **Triage**: At 9:30", ["Intake → Triage: At 9:30"]],
  ["- 受付→診断：当日", ["受付 → 診断: 当日"]],
  ["- Triage <- Intake", ["Intake → Triage"]],
  ["- Intake <-> Triage", ["Intake → Triage", "Triage → Intake"]],
  ["- A -->|yes| B -.-> |a lot| C: Last", ["A → B: yes", "B → C: a lot: Last"]],
  ["- Safe? -- not yet --> Bin", ["Safe? → Bin: not yet"]],
  ["Intake -> Triage\n  Triage -> Ward: Urgent", ["Intake → Triage", "Triage → Ward: Urgent"]],
  ["- A => B => C: Last\n- a -> b", ["A → B", "B → C: Last"]],
  ["- A -> B: Post\n- A -> B: Phone", ["A → B: Post", "A → B: Phone"]],
  [`- A -> ${"Long name ".repeat(7)}B: Late`, [`A → ${"Long name ".repeat(7)}B: Late`]],
])("%s is read", async (text, arrows) => {
  expect(arrowsOf(await drawn("diagram", text)).map(({ description }) => description)).toEqual(arrows);
});

test("a name is drawn once with its words, a question is a diamond, and its answers leave at different corners", async () => {
  const drawing = await drawn(
    "diagram",
    "- Book -> Safe?\n- safe? -> Mend: Yes\n- Safe? -.-> Bin: No\n- Mend: At the bench",
  );
  const [, yes, no] = arrowsOf(drawing);

  expect(drawing.texts).toEqual(["Book", "Safe?", "Yes", "No", "Mend", "At the bench", "Bin"]);
  expect(drawing.outlined("diamond")).toEqual([drawing.shapeOf("Safe?")]);
  expect([yes, no].map(({ from, stroke }) => [from.side, stroke.dashed])).toEqual([
    ["right", false],
    ["bottom", true],
  ]);
});

test.each([
  ["runs across", 4, SLIDE, { columns: 4, rows: 1 }],
  ["runs down a narrow place", 4, { ...SLIDE, width: 200 }, { columns: 1, rows: 4 }],
  ["wraps when it is long", 10, SLIDE, { columns: 5, rows: 2 }],
])("a chain %s, with straight arrows", async (_, count, room, { columns, rows }) => {
  const drawing = await drawn("diagram", chainOf(count), room);
  const distinct = (axis) => new Set(drawing.filled("soft").map(({ box }) => Math.round(box[axis]))).size;

  expect(drawing.misfit).toBeNull();
  expect([distinct("x"), distinct("y")]).toEqual([columns, rows]);
  expect(arrowsOf(drawing).map(({ points }) => points.length)).toEqual(Array(count - 1).fill(2));
});

test("an arrow does not cross one from its own box where it can branch off", async () => {
  const lines = [
    "A -> B -> C -> Large?",
    "Large? -> Signed?: Yes",
    "Large? -> Pay: No",
    "Signed? -> Pay: Yes",
    "Pay -> D -> E",
  ];
  const drawing = await drawn("diagram", lines.map((line) => `- ${line}`).join("\n"), { ...SLIDE, width: 600 });
  const stretches = arrowsOf(drawing).flatMap(({ points }) => points.slice(1).map((end, at) => [points[at], end]));
  const spans = ([from, to], axis, at) => (from[axis] - at) * (to[axis] - at) < -0.01;

  expect(drawing.misfit).toBeNull();
  expect(
    stretches.filter((one) => stretches.some((other) => spans(one, "x", other[0].x) && spans(other, "y", one[0].y))),
  ).toEqual([]);
});

test("an arrow to its own box comes back at another side", async () => {
  const [, { from, to }] = arrowsOf(await drawn("diagram", "- Send -> Wait\n- Wait -> Wait: Again"));

  expect(from.shape).toBe(to.shape);
  expect(from.side).not.toBe(to.side);
});

test("any small diagram fits, with square arrows from side to side, and nothing on a box, a label or a line", async () => {
  const name = fc.constantFrom(
    "Book in",
    "Safe?",
    "Order the parts",
    "Mend",
    "Passes the test?",
    "Bin",
    "Hand back",
    "Pay",
  );
  const line = fc
    .tuple(name, name, fc.constantFrom("", "", ": Yes", ": Next week"))
    .map(([from, to, label]) => `- ${from} -> ${to}${label}`);
  const property = fc.asyncProperty(fc.array(line, { minLength: 3, maxLength: 10 }), async (lines) => {
    const drawing = await drawn("diagram", lines.join("\n"), PAGE);
    expect(drawing.misfit).toBeNull();

    expect(overlapsIn(drawing.parts, { withLines: true })).toEqual([]);
    for (const { points, from, to } of arrowsOf(drawing)) {
      const apart = (one, other) => ["x", "y"].filter((axis) => Math.abs(one[axis] - other[axis]) > 0.01).length;
      expect([
        apart(points[0], siteOf(from.shape.box, from.side)),
        apart(points.at(-1), siteOf(to.shape.box, to.side)),
      ]).toEqual([0, 0]);
      expect(points.slice(1).filter((point, at) => apart(point, points[at]) !== 1)).toEqual([]);
    }
  });

  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("one that is too large says so", async () => {
  const { misfit } = await drawn("diagram", chainOf(14), { ...SLIDE, width: 300, height: 120 });

  expect(misfit).toMatch(/than its room/);
});

test.each([
  ["- Intake\n- Triage", "has no arrow"],
  ["- Intake ->", "has a line that it cannot read"],
  ["- A[Intake] --> B[Triage]", "has a line that it cannot read"],
  ["- A: first -> B", "has a line that it cannot read"],
  ["- A -> B\n  - C", 'has no place for "C"'],
  [chainOf(15), "has 15 boxes"],
])("%s is refused", async (text, problem) => {
  await expect(drawn("diagram", `title: Flow\n${text}`)).rejects.toMatchObject({
    problem: expect.stringContaining(problem),
  });
});
