import { label, tallest } from "../drawing/canvas.ts";
import { type Line, type Part, plain, type Words } from "../drawing/drawing.ts";
import { loosest, narrowest, snug } from "../drawing/fit.ts";
import { HAIRLINE, ruleAt } from "../drawing/rows.ts";
import { type Box, bottom, right } from "../geometry.ts";
import { sum } from "../sum.ts";
import { defineComponent, highlightedIn } from "./component.ts";
import { barTextFor, type Emphasis, laidLane } from "./roadmap/lane.ts";
import { type Lane, MILESTONE, planOf, respell, type Task } from "./roadmap/plan.ts";

export const roadmap = defineComponent({
  name: "roadmap",
  use: "A plan in time: a row a workstream, a column a period. A name starts a bar, → carries it on, and ◆ marks a milestone. A row with no name joins the one above.",
  holds: { in: "table", noun: "row", least: 2, most: 8 },
  lengths: "12 periods with short names, 3 bars or milestones a row, and 3 words for each",
  respell,
  partedBy: MILESTONE,
  example: {
    claim: "The fit-out decides whether the second workshop opens in June",
    text: `highlight: Fit out

| Workstream | Jan | Feb | Mar | Apr | May | Jun |
|---|---|---|---|---|---|---|
| Premises | Find a site | → | Fit out | → | → | ◆ Opening |
| Volunteers | | Recruit | → | Train | → | |
| Funding | Apply | ◆ Grant | | Local appeal | → | → |`,
  },
  prepare(content) {
    const { corner, periods, lanes } = planOf(content);
    const named = [...lanes.flatMap(({ tasks }) => tasks), ...lanes].map(({ name }) => name);
    const choices = [...new Map([...named, ...periods].map((name) => [plain(name), name])).values()].filter(plain);
    const chosen = choices[highlightedIn(content, choices)];
    const isNamed = (name: Words) => chosen !== undefined && plain(name) === plain(chosen);
    const chosenPeriod = periods.findIndex(isNamed);
    const isChosen = (task: Task) =>
      isNamed(task.name) || lanes.some(({ name, tasks }) => isNamed(name) && tasks.includes(task));
    const isStrong = (task: Task) =>
      !chosen || isChosen(task) || (task.first <= chosenPeriod && chosenPeriod <= task.last);
    const emphasis: Emphasis = { isChosen, isStrong };

    return (canvas) => {
      const { width, size, small } = canvas;
      const nameOf = (lane: Lane): Line[] => [
        { words: lane.name, size, bold: true, paint: isNamed(lane.name) ? "accentInk" : "ink" },
      ];
      const heads = [corner, ...periods].map((words, at): Line[] => [
        {
          words,
          size: small,
          bold: true,
          paint: at > 0 && at === chosenPeriod + 1 ? "accentInk" : "muted",
          align: at > 0 ? "centre" : "start",
        },
      ]);
      const names = [heads[0] ?? [], ...lanes.map(nameOf)];
      const spare =
        width - periods.length * (Math.max(...heads.slice(1).map((head) => narrowest(canvas, head))) + size * 0.3);
      const side = Math.max(...names.map((lines) => snug(canvas, lines, Math.min(width * 0.2, spare - size)).width));
      const pitch = (width - side - size) / periods.length;
      const scale = { start: side + size, pitch, periods, barText: barTextFor(canvas, lanes, pitch) };
      const columnAt = (period: number) => ({ x: scale.start + period * scale.pitch, width: scale.pitch });
      const headHeight = Math.max(
        tallest(canvas, heads.slice(1), scale.pitch),
        tallest(canvas, heads.slice(0, 1), side),
      );
      const top = headHeight + size * 0.5;

      const laid = lanes.map((lane) => ({ name: nameOf(lane), ...laidLane(canvas, lane, scale, emphasis) }));
      const { spacing, heights } = loosest(canvas.height - top, (looseness) => {
        const spacing = { bar: size * (1.4 + 1.4 * Math.sqrt(looseness)), gap: size * (0.15 + 0.3 * looseness) };
        const air = size * (0.4 + 2.8 * looseness);
        const heights = laid.map(({ name, height }) => Math.max(height(spacing), tallest(canvas, [name], side)) + air);
        return { spacing, heights, length: sum(heights) };
      });
      let y = top;
      const rows = laid.flatMap((lane, at): Part[] => {
        const box = { x: 0, y, width: side, height: heights[at] ?? 0 };
        y += box.height;
        const marks = lane.draw(box.y + (box.height - lane.height(spacing)) / 2, spacing);
        return [label(box, lane.name, { anchor: "middle" }), ...marks, ruleAt({ y, width })];
      });
      const shapes = rows.flatMap((part) => (part.type === "shape" && part.fill !== "accent" ? part.box : []));
      const band: Part[] =
        chosenPeriod < 0
          ? []
          : [{ type: "shape", box: { ...columnAt(chosenPeriod), y: top, height: y - top }, fill: "tint" }];
      return {
        width,
        height: y,
        parts: [
          ...band,
          ...periods.flatMap((_, period) => gridLineOf(columnAt(period).x, top, y, shapes)),
          ...heads.map((head, at) =>
            label({ ...(at > 0 ? columnAt(at - 1) : { x: 0, width: side }), y: 0, height: headHeight }, head, {
              anchor: "bottom",
            }),
          ),
          ruleAt({ y: top, width }, { paint: "ink", width: 1 }),
          ...rows,
        ],
      };
    };
  },
});

/** It is broken where it would show through a light bar or a name. */
function gridLineOf(x: number, top: number, foot: number, boxes: Box[]): Part[] {
  const crossed = boxes.filter((box) => box.x < x && x < right(box)).toSorted((one, other) => one.y - other.y);
  const [starts, ends] = [
    [top, ...crossed.map(bottom)],
    [...crossed.map(({ y }) => y), foot],
  ];
  return starts.map((y, at) => ({
    type: "connector",
    points: [
      { x, y },
      { x, y: ends[at] ?? foot },
    ],
    stroke: { ...HAIRLINE, width: 0.5 },
  }));
}
