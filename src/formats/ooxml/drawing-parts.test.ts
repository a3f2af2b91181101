import { expect, test } from "vitest";
import { colourOfHex } from "../../core/colour.ts";
import { paletteOf } from "../../core/drawing/palette.ts";
import { isPresetConnector, partProperties } from "./drawing-parts.ts";
import { EMU_PER_POINT } from "./units.ts";

const palette = paletteOf({ ink: colourOfHex("111111"), ground: colourOfHex("FFFFFF"), accent: colourOfHex("2255CC") });
const connector = (points) => ({
  type: "connector",
  points: points.map(([x, y]) => ({ x, y })),
  stroke: { paint: "ink", width: 1 },
});

/** The course that Office draws: the preset's path, flipped, then turned about its middle. */
function courseOf(markup) {
  const number = (pattern) => Number(pattern.exec(markup)?.[1] ?? 0);
  const [x, y, width, height] = [/ x="(-?\d+)/, / y="(-?\d+)/, /cx="(\d+)/, /cy="(\d+)/].map(
    (pattern) => number(pattern) / EMU_PER_POINT,
  );
  const bend = number(/val (-?\d+)/) / 100_000;
  const bends = {
    straightConnector1: [],
    bentConnector2: [[1, 0]],
    bentConnector3: [
      [bend, 0],
      [bend, 1],
    ],
  };
  return [[0, 0], ...bends[/prst="(\w+)"/.exec(markup)[1]], [1, 1]].map(([across, down]) => {
    const [dx, dy] = [
      (across - 0.5) * width * (markup.includes("flipH") ? -1 : 1),
      (down - 0.5) * height * (markup.includes("flipV") ? -1 : 1),
    ];
    const [right, below] = markup.includes('rot="5400000"') ? [-dy, dx] : [dx, dy];
    return [Math.round(x + width / 2 + right), Math.round(y + height / 2 + below)];
  });
}

test.each([
  [160, 140],
  [40, 140],
  [160, 60],
  [40, 60],
])("every connector to %i, %i runs through its points", (x, y) => {
  const [across, down] = [(100 + x) / 2, (100 + y) / 2];
  for (const bends of [
    [],
    [[x, 100]],
    [[100, y]],
    [
      [across, 100],
      [across, y],
    ],
    [
      [100, down],
      [x, down],
    ],
  ]) {
    const points = [[100, 100], ...bends, [x, y]];

    expect(courseOf(partProperties(connector(points), palette).source)).toEqual(points);
  }
});

test.each([
  [
    "turns back",
    [
      [0, 0],
      [0, 20],
      [90, 20],
      [90, 0],
    ],
  ],
  [
    "bends far from halfway",
    [
      [0, 0],
      [10, 0],
      [10, 50],
      [90, 50],
    ],
  ],
  [
    "has three bends",
    [
      [0, 0],
      [45, 0],
      [45, 20],
      [90, 20],
      [90, 50],
    ],
  ],
])("one that %s is a free form", (_, points) => {
  expect(isPresetConnector(connector(points))).toBe(false);
  expect(partProperties(connector(points), palette).source.match(/<a:lnTo>/g)).toHaveLength(points.length - 1);
});

test("a pie fills clockwise from the top", () => {
  const pie = { type: "shape", box: { x: 0, y: 0, width: 9, height: 9 }, outline: { preset: "pie", share: 0.75 } };

  expect(partProperties(pie, palette).source).toMatch(/"adj1" fmla="val 16200000".*"adj2" fmla="val 10800000"/);
});
