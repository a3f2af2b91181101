import { expect, test } from "vitest";
import { build, withCover } from "../../../../test/support/decks.ts";
import { THEMES } from "../../../core/themes.ts";

const WORDS = "regional teams review pricing before the annual budget closes and report results every month".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const words = (count, from) => times(count, (at) => WORDS[(from + at) % WORDS.length]).join(" ");
const table = ([header, ...rows]) =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
const nested = (counts, length, depth = 0) =>
  times(counts[depth] ?? 0, (at) => [
    `${"  ".repeat(depth)}- ${words(length(depth), at + depth)}`,
    ...nested(counts, length, depth + 1),
  ]).flat();
const lane = (at) => [
  words(3, at),
  ...times(at % 3, () => ""),
  words(3, at + 1),
  "→",
  "→",
  words(3, at + 2),
  "→",
  "→",
  "",
  `◆ ${words(3, at + 3)}`,
];
const arrow = (from, to) => `- ${words(3, from)} -> ${words(3, to)}${to % 2 ? `: ${words(2, from)}` : ""}`;

const FULLEST = {
  timeline: times(8, (at) => `- **${at + 10} September 2025** ${words(14, at)}`),
  roadmap: table([["Workstream", ...MONTHS], ...times(8, lane)]),
  matrix: [
    "x: Effort to deliver: Low -> High",
    "y: Value to customers: Low -> High",
    ...nested([4, 4], (depth) => (depth ? 7 : 3)),
  ],
  options: [
    "key: Weak -> Strong",
    "highlight: 2",
    ...table([
      ["Option", ...times(5, (at) => words(3, at * 2)), "Remarks"],
      ...times(6, (at) => [words(4, at), ...times(5, (points) => `${points}/4`), words(10, at)]),
    ]),
  ],
  tree: nested([1, 3, 2, 2], () => 6),
  diagram: [
    ...[1, 2, 3, 4].flatMap((branch) => [arrow(0, branch), arrow(branch, 5)]),
    ...times(6, (at) => arrow(at + 5, at + 6)),
    arrow(10, 8),
  ],
};

test.each(THEMES.map(({ id }) => id))(
  "exhibits as full as their writers are told they may be fit %s",
  async (template) => {
    const slides = Object.entries(FULLEST).map(
      ([name, lines]) => `## A claim\n\n\`\`\`${name}\n${lines.join("\n")}\n\`\`\``,
    );
    const { problems, differences } = await build(withCover(slides.join("\n\n")), { template });

    expect([...problems, ...differences]).toEqual([]);
  },
);
