import { expect, test } from "vitest";
import { asksForDeck, readSlideCount } from "./brief.ts";

test.each([
  ["Make a 10-slide deck on tides", { min: 10, max: 10 }],
  ["A pitch in twelve slides, with one slide on pricing", { min: 12, max: 12 }],
  ["Twenty-five slides for the 2025 review", { min: 25, max: 25 }],
  ["8–12 slides please", { min: 8, max: 12 }],
  ["between 6 and 8 slides", { min: 6, max: 8 }],
  ["no more than 15 slides", { max: 15 }],
  ["Keep it under 10 slides", { max: 9 }],
  ["10 slides or fewer", { max: 10 }],
  ["12 slides max", { max: 12 }],
  ["At least 8 slides, and no more than 12 slides", { min: 8, max: 12 }],
  ["about 20 slides", { min: 18, max: 22 }],
  ["Make a deck with 7 slides", { min: 7, max: 7 }],
  ["Cut it to 6 slides", { min: 6, max: 6 }],
  ["Turn this 40-page report into a 9-page presentation", { min: 9, max: 9 }],
  ["做一份10页的PPT，介绍新产品", { min: 10, max: 10 }],
  ["制作演示文稿，不超过十五页", { max: 15 }],
  ["幻灯片８到１２张", { min: 8, max: 12 }],
  ["把这份30页的报告做成二十页左右的幻灯片", { min: 18, max: 22 }],
  ["スライドは10枚以内で", { max: 10 }],
])("%s states a slide count", (brief, bounds) => {
  expect(readSlideCount(brief)).toEqual(bounds);
});

test.each([
  "A deck for a 20-minute talk",
  "Add two slides on risks",
  "Split slide 4 into two slides",
  "Make it 3 slides shorter",
  "Cover three markets, 2 slides each",
  "Summarise the attached 40 slides",
  "Make slides from this 30-page report",
  "Our 2024 slides need a refresh",
  "把第3页的图换掉，再增加两页PPT",
  "做一个PPT，配三张图",
])("%s states none", (brief) => {
  expect(readSlideCount(brief)).toBeNull();
});

test("only a brief that asks for slides is stopped for lack of a renderer", () => {
  const asking = ["Make a 10-slide deck on tides", "Turn this report into slides", "帮我做一份年终总结PPT"];
  const others = [
    "Write a report on these slides",
    "Write a post about PowerPoint",
    "Build a slides editor",
    "Design a deck of cards",
  ];

  expect([...asking, ...others].filter(asksForDeck)).toEqual(asking);
});
