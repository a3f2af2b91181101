import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { checkCitations } from "./index.ts";

const PAGE = "https://clinic.example/review";

async function passes(source, sentence) {
  const context = await contextWith({});
  const parts = [{ locator: "", text: source }];
  await context.sources.add({ kind: "page", address: PAGE, title: "Review", mediaType: "text/plain", parts });
  const markdown = `${sentence}[^1]\n\n[^1]: [Review](${PAGE})`;
  const checks = await checkCitations({ path: "a.md", markdown }, context, { target: "a.md", files: [] });
  return checks.every(({ state }) => state === "passed");
}

test.each([
  [
    "a unit that is left out is the one before it",
    "Referrals take 40 days to process. The wait is longest in the city, at 71 weeks, and shortest on the islands, at 33.",
    (n) => `The islands are quickest, with a wait of ${n} weeks.`,
    33,
    40,
  ],
  [
    "the ends of a range belong together",
    "Mean stay was 2.7 days with exercise and 3.6 days without (difference 0.9 days; 95% CI 0.5 to 1.3).",
    (n) => `The saving in days of stay has a confidence interval of ${n} to 1.3.`,
    0.5,
    0.7,
  ],
  [
    "what follows “than” is not the subject",
    "Among patients, 94% were satisfied. Among nurses, 86% were satisfied.",
    (n) => `Only ${n}% of nurses were satisfied, fewer than among patients.`,
    86,
    94,
  ],
  [
    "a year that is only compared with does not date the figure",
    "Letter for fiscal 2025\n\nRevenue for the year was $487 million, an increase of 24% over fiscal 2024.",
    (n) => `Revenue rose 24% to $487 million in fiscal ${n}.`,
    2025,
    2021,
  ],
  [
    "a change does not end where it began",
    "The margin widened to 77.5% from 74.2% as we left the old building.",
    (n) => `Leaving the old building pushed the margin up to ${n}%.`,
    77.5,
    74.2,
  ],
  [
    "a year tells apart columns whose names are not said",
    "| Item | FY2024 actual | FY2025 budget |\n| Wages | 5,310 | 5,600 |\n| Rent | 490 | 550 |",
    (n) => `In FY2024 wages came to ${n}.`,
    "5,310",
    "5,600",
  ],
  [
    "half of a Chinese name names its row",
    "| 品类 | 库存周转天数 |\n| 服装鞋帽 | 94 |\n| 美妆个护 | 71 |",
    (n) => `服装的库存要${n}天才能周转一次。`,
    94,
    71,
  ],
])("%s", async (_, source, write, right, wrong) => {
  expect(await passes(source, write(right))).toBe(true);
  expect(await passes(source, write(wrong))).toBe(false);
});
