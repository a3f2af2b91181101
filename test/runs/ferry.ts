import { ask, bound, draws, judges, metBy } from "../support/asks.ts";
import { oneStep, studioWithSettings } from "../support/studio.ts";
import { byTask, post, writes } from "./scripts.ts";

export const BRIEF = "Write a post on our ferry in under 80 words. Say what a ticket costs, and end with how to book.";
export const OPENING = "# The new ferry\n\nOur ferry crosses the sound every hour.\n";
export const PRICES = "\n## Prices\n\nA ticket costs four euros.\n";
export const BOOKING = "\n## Booking\n\nBook at the quay or by phone.\n";
export const WHOLE = OPENING + PRICES + BOOKING;

export const ASKS = [
  bound("under 80 words", { length: { max: 79 } }, "Short"),
  ask("what a ticket costs", "Price"),
  ask("end with how to book", "Booking"),
];
export const reading = judges({ Price: metBy("A ticket costs four euros."), Booking: metBy("Book at the quay") });

export const studioFor = (turns, settings) =>
  studioWithSettings({ reading: true, ...settings }, byTask({ asks: draws(...ASKS), reading, ...turns }));
export const request = (clauses) => ({ ...oneStep(post(clauses)), brief: BRIEF });
export const named = (studio, name) => studio.model.requests.filter((each) => each.name === name);
/** A writer who gives one text at first, and another once told what is missing. */
export const mends = (first, second) => [
  (request) => writes("post.md", request.last.includes("is not met") ? second : first),
];
