import { expect, test } from "vitest";
import { drawn, PAGE, SLIDE } from "../../../test/support/drawings.ts";

const signsOf = async (line) => {
  const { parts, outlined, texts } = await drawn("figures", `- **47 min** Wait\n  - ${line}`);
  const [arrow] = outlined("polygon");
  const points = arrow && (arrow.outline.corners.find(({ x }) => x === 0.5).y === 0 ? "up" : "down");
  return [texts.at(-1), points, arrow?.fill, parts.find(({ type }) => type === "icon")?.name];
};

test.each([
  ["🔴 +12 min", ["+12 min", "up", "bad", "circle-x"]],
  ["🟢 −£3 a visit", ["−£3 a visit", "down", "good", "circle-check"]],
  ["-9% on plan 🟡", ["-9% on plan", "down", "warning", "circle-alert"]],
  ["🟢 +18%", ["+18%", "up", "good", undefined]],
  ["2024: 112", ["2024: 112", undefined, undefined, undefined]],
  ["前年比+12分", ["前年比+12分", "up", "grey", undefined]],
  ["Target 10%–12% before COVID-19", ["Target 10%–12% before COVID-19", undefined, undefined, undefined]],
])("in %s the sign turns the arrow, and only the writer's mark judges it", async (line, signs) => {
  expect(await signsOf(line)).toEqual(signs);
});

test.each([
  ["**£4.2m** Revenue", "£4.2m"],
  ["Revenue: £4.2m", "£4.2m"],
  ["**2026 revenue** EUR 4.2m", "EUR 4.2m"],
  ["**Wait** 47 minutes", "47 minutes"],
  ["**12 weeks** 2026 target", "12 weeks"],
  ["**£4.2m** 2026", "£4.2m"],
  ["**AA+** Credit rating", "AA+"],
  ["**AA+** 2026 credit rating", "AA+"],
])("the value of %s is %s", async (item, value) => {
  expect((await drawn("figures", `- ${item}`)).texts[0]).toBe(value);
});

test("values share the largest size at which the longest keeps to one line", async () => {
  const short = await drawn("figures", "- **7** Sites\n- **12** Vans\n- **3** Halls\n- **9** Days");
  const long = await drawn("figures", "- **7** Sites\n- **£12,400 a day** Vans\n- **3** Halls\n- **9** Days");
  const sizeOf = (figures, value) => figures.shapeOf(value).text.lines[0].size;

  expect(sizeOf(long, "7")).toBe(sizeOf(long, "£12,400 a day"));
  expect(sizeOf(long, "7")).toBeLessThan(sizeOf(short, "7"));
  expect(long.shapeOf("£12,400 a day").box.height).toBeCloseTo(sizeOf(long, "7") * 1.2);
});

test.each([SLIDE, PAGE, { ...SLIDE, size: 12, small: 11 }])("six figures stand in two rows of three", async (room) => {
  const { filled, misfit } = await drawn("figures", "- **7** Sites\n  - +1\n  - Plan 8\n".repeat(6), room);

  expect(new Set(filled("wash").map(({ box }) => box.x)).size).toBe(3);
  expect(misfit).toBeNull();
});

test.each([
  [4, 820],
  [3, 540],
])("%i figures keep to one row of %i points, in large text too", async (number, width) => {
  const { filled, misfit } = await drawn("figures", "- **7** Sites\n".repeat(number), {
    ...SLIDE,
    width,
    size: 20,
    small: 17,
  });

  expect(filled("wash").map(({ box }) => box.y)).toEqual(Array(number).fill(0));
  expect(misfit).toBeNull();
});

test("a last row that is not full is centred", async () => {
  const [, , , fourth, fifth] = (await drawn("figures", "- **7** Sites\n".repeat(5), { ...PAGE, width: 300 }))
    .filled("wash")
    .map(({ box }) => box);

  expect(fourth.y).toBeGreaterThan(0);
  expect(fourth.x).toBeCloseTo(300 - fifth.x - fifth.width);
});

test.each(["Vans", "12"])("highlight: %s finds a figure by its name or its value", async (name) => {
  const { filled, shapeOf } = await drawn("figures", `highlight: ${name}\n- **7** Sites\n- **12** Vans`);

  expect(filled("tint").map(({ box }) => box.x > shapeOf("Sites").box.x)).toEqual([true]);
});

test.each([
  ["- 1,240 items repaired", 'cannot tell the value from its name in "1,240 items repaired"'],
  ["- **7** Sites\n  - a\n  - b\n  - c", 'has 3 lines below "7"'],
])("%j is refused, with the cause", async (text, problem) => {
  await expect(drawn("figures", text)).rejects.toThrow(problem);
});
