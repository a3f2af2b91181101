import { expect, test } from "vitest";
import { asksForDeck, readBrief, readSlideCount } from "./brief.ts";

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

const bare = { kind: "deck" };

test.each([
  [
    "A board update on hiring, 10 slides max, with a pie chart of headcount.",
    { slides: { max: 10 }, charts: { min: 1, type: "pie" } },
  ],
  ["Create a presentation in Dutch about cycling safety.", { language: "nl" }],
  ["10 slides on tides", { slides: { min: 10, max: 10 } }],
  ["A 10-slide deck on tides", { slides: { min: 10, max: 10 } }],
  ["Condense the attached 60-slide deck to 15 slides.", { slides: { min: 15, max: 15 } }],
  ["Make a deck about our roadmap in 6 slides.", { slides: { min: 6, max: 6 } }],
  ["Make a deck on tides with 8 slides", { slides: { min: 8, max: 8 } }],
  ["Make an 8-slide deck about why 100-slide decks fail", { slides: { min: 8, max: 8 } }],
  ["Prepare slides on onboarding; keep it under 12 slides.", { slides: { max: 11 } }],
  ["Put together 12 slides on why nobody reads 80-slide decks.", { slides: { min: 12, max: 12 } }],
  ["做一份关于为什么100页PPT没人看的演示文稿，8页", { slides: { min: 8, max: 8 } }],
  [
    "Build a pitch deck for a bakery. It needs a pricing table and at most 9 slides.",
    { slides: { max: 9 }, tables: { min: 1 } },
  ],
])("%j is held to what it orders, and to nothing else", (brief, clauses) => {
  expect(readBrief(brief, bare)).toEqual({ ...bare, ...clauses });
});

test.each([
  "Make a deck about why 100-slide decks fail.",
  "Make a deck for a club with a table tennis team, without any pictures.",
  "Make a deck on 100-slide decks",
  "Make a deck on Kawasaki's 10 slides rule",
  "Make a deck on how to pitch a startup in 10 slides.",
  'Make a deck titled "Death by 100 Slides"',
  "Make a deck to stop people making 100 slides",
  "Make a presentation explaining the 10 slide rule.",
  "Our last deck had 70 slides. Make a better one.",
  "做一个PPT，讲讲为什么100页的PPT会失败",
])("%j plainly orders nothing, and gives no clause", (brief) => {
  expect(readBrief(brief, bare)).toEqual(bare);
});
