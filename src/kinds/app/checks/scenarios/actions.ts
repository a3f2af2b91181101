import { stripVTControlCharacters } from "node:util";
import type { Locator } from "playwright-core";
import { patternOf, says, wholePatternOf } from "../../../../core/phrase-pattern.ts";
import { listOf, truncate } from "../../../../core/words.ts";
import type { Target } from "../../spec/scenario.ts";
import { firstLineOf } from "../pages/visit.ts";
import { find, type Purpose } from "./find.ts";
import { isOnTop } from "./match-in-page.ts";
import { type Player, STEP_TIMEOUT_MS, StepFailure, until } from "./player.ts";

const KEYS: Record<string, string> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  esc: "Escape",
  return: "Enter",
  spacebar: "Space",
  ctrl: "Control",
  cmd: "Meta",
};
/** A game that reads the keyboard once a frame misses a key that is not held. */
const KEY_HELD_MS = 40;

export async function click(player: Player, target: Target): Promise<void> {
  const element = await one(player, target, "click");
  // A styled checkbox is covered by its label, or has no size at all.
  if (await element.evaluate((node) => node.matches("input[type=checkbox]:enabled, input[type=radio]:enabled"))) {
    return element.evaluate((node: HTMLElement) => {
      node.focus();
      node.click();
    });
  }
  await element.click({ timeout: STEP_TIMEOUT_MS }).catch(async (error: unknown) => {
    // A button that pulses never holds still, and a person clicks it all the same.
    if (/is not stable/.test(String(error)) && !/intercepts|not enabled/.test(String(error))) {
      return element
        .click({ force: true, timeout: STEP_TIMEOUT_MS })
        .catch((again) => throwActionFailure(element, again));
    }
    return throwActionFailure(element, error);
  });
}

export async function fill(player: Player, target: Target, value: string): Promise<void> {
  const field = await one(player, target, "field");
  if (await isNativeSelect(field)) return selectOption(player, field, value);
  await field.fill(value, { timeout: STEP_TIMEOUT_MS }).catch((error) => throwActionFailure(field, error));
}

/** In a native drop-down, a custom one, or a group of radio buttons. */
export async function select(player: Player, target: Target, option: string): Promise<void> {
  const radio: Target = { role: "radio", name: option };
  const control = await until(player, async () => {
    const [field] = await find(player.page, target, "field");
    if (field && (await isNativeSelect(field))) return field;
    if ((await find(player.page, radio, "click")).length > 0) return "radio";
    return field ?? (await find(player.page, target, "click"))[0];
  });
  if (!control) throw new StepFailure("there is no such drop-down");
  if (control === "radio") return click(player, radio);
  if (await isNativeSelect(control)) return selectOption(player, control, option);
  await control.click({ timeout: STEP_TIMEOUT_MS }).catch((error) => throwActionFailure(control, error));
  const isListed = (await find(player.page, { role: "option", name: option }, "click")).length > 0;
  await click(player, isListed ? { role: "option", name: option } : option);
}

export async function press(player: Player, keys: string, target: Target | undefined, times: number): Promise<void> {
  if (target) await (await one(player, target, "field")).focus({ timeout: STEP_TIMEOUT_MS });
  const chord =
    keys.length === 1
      ? keys
      : keys
          .split(/\s*\+\s*(?=.)/)
          .map(keyOf)
          .join("+");
  for (let pressed = 0; pressed < times; pressed += 1) await player.page.keyboard.press(chord, { delay: KEY_HELD_MS });
}

export async function one(player: Player, target: Target, purpose: Purpose): Promise<Locator> {
  const element = await until(player, async () => {
    const found = await find(player.page, target, purpose);
    if (found.length < 2) return found[0];
    // With a dialog open, its "Delete" is meant, not the one behind it.
    const onTop = await Promise.all(found.map((each) => each.evaluate(isOnTop)));
    return onTop[0] === false ? (found[onTop.indexOf(true)] ?? found[0]) : found[0];
  });
  if (!element) throw new StepFailure(`there is no such ${purpose === "field" ? "field" : "element"} on the page`);
  return element;
}

function keyOf(name: string): string {
  const bare = name.replace(/^arrow ?| ?arrow$/i, "");
  return KEYS[bare.toLowerCase()] ?? (name.length === 1 ? name : name.replace(/^./, (first) => first.toUpperCase()));
}

function isNativeSelect(element: Locator): Promise<boolean> {
  return element.evaluate((node) => node instanceof HTMLSelectElement);
}

async function selectOption(player: Player, control: Locator, option: string): Promise<void> {
  let labels: string[] = [];
  const choice = await until(player, async () => {
    labels = await control.locator("option").allTextContents();
    const indexes = [wholePatternOf(option), patternOf(option)].map((each) =>
      labels.findIndex((label) => says(label, each)),
    );
    const index = indexes.find((each) => each >= 0);
    return index === undefined ? null : { index };
  });
  if (!choice) throw new StepFailure(`its options are ${listOf(labels.map((label) => `“${label.trim()}”`)) || "none"}`);
  await control.selectOption(choice, { timeout: STEP_TIMEOUT_MS });
}

/** What Playwright logs while it waits for an element, and what that means to the builder. */
const OBSTACLES: [RegExp, string][] = [
  [/not enabled/, "it is disabled"],
  [/not editable/, "it is read-only"],
  [/outside of the viewport/, "it is off the screen, where scrolling does not reach it"],
  [/not visible/, "it is hidden, or has no size"],
  [/detached from the DOM/, "the page keeps replacing it with a new element"],
];

/** Throws why an action on the element did not happen. */
async function throwActionFailure(element: Locator, error: unknown): Promise<never> {
  const log = stripVTControlCharacters(String(error));
  if (!/Timeout/.test(log) && !OBSTACLES.some(([sign]) => sign.test(log))) throw new StepFailure(firstLineOf(error));
  if ((await element.count()) === 0)
    throw new StepFailure("it left the page, or its words changed, before it could be used");
  const cover = [...log.matchAll(/- (<.*>)(?: subtree)? intercepts pointer events/g)].at(-1)?.[1];
  if (cover) throw new StepFailure(`it is covered by ${truncate(cover, 300)}`);
  const obstacle = OBSTACLES.find(([sign]) => sign.test(log))?.[1];
  throw new StepFailure(obstacle ?? `the page was too busy to take it within ${STEP_TIMEOUT_MS / 1000} seconds`);
}
