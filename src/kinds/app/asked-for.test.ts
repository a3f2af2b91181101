import { expect, test } from "vitest";
import { asksForApp } from "./asked-for.ts";

test.for([
  "Build a Snake game",
  "Please implement a real estate website to display property information.",
  "Make me a habit tracking app with streaks",
  "Create a landing page for a bakery",
])("“%s” plainly asks for an app", (brief) => {
  expect(asksForApp(brief)).toBe(true);
});

test.for([
  "Make a deck about our app",
  "Create a presentation introducing our new app",
  "Write a review of a budgeting app",
  "Create an app store description",
  "Make a party game for ten children",
])("“%s” is left to the planner", (brief) => {
  expect(asksForApp(brief)).toBe(false);
});
