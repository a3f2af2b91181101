// biome-ignore-all lint/performance/useDomNodeTextContent: the rendered text is what is judged.
import { setTimeout as sleep } from "node:timers/promises";
import { patternOf, says, wholePatternOf } from "../../../../core/phrase-pattern.ts";
import { plural, truncate } from "../../../../core/words.ts";
import type { Target } from "../../spec/scenario.ts";
import { descriptionOf } from "../../spec/scenario-words.ts";
import { inPage } from "../pages/in-page.ts";
import { one } from "./actions.ts";
import { find } from "./find.ts";
import { type Aspect, fingerprint } from "./match-in-page.ts";
import { type Player, StepFailure, until } from "./player.ts";

/** Absence is true of any page that has not drawn yet, so it must last this long. */
const ABSENT_FOR_MS = 300;
const STILL_FOR_MS = 700;

/** `alerts` are the messages of the browser's own dialogs since the last action. */
export async function expectShown(player: Player, target: Target, alerts: string[]): Promise<void> {
  const { text, role } = descriptionOf(target);
  const isAlerted = () => Boolean(text && !role && alerts.some((message) => says(message, patternOf(text))));
  const isShown = async () => isAlerted() || (await find(player.page, target, "see")).length > 0;
  if (!(await until(player, isShown))) throw new StepFailure("it is not on the page");
}

export async function expectCount(player: Player, target: Target, min: number, max: number): Promise<void> {
  let count = 0;
  const fits = async () => {
    count = (await find(player.page, target, "see")).length;
    return count >= min && count <= max;
  };
  const lasts = async () => (await fits()) && (min > 0 || sleep(ABSENT_FOR_MS).then(fits));
  if (await until(player, lasts)) {
    if (count === 0 && (await isEmpty(player))) throw new StepFailure("the whole page is empty");
    return;
  }
  throw new StepFailure(max === 0 ? "it is on the page" : `the page has ${plural(count, "match", "matches")}`);
}

export async function expectValue(player: Player, target: Target, expected: string): Promise<void> {
  let value = "";
  const holds = async () => {
    value = await (await one(player, target, "field")).evaluate((node: HTMLElement) => {
      if (node instanceof HTMLSelectElement) return node.selectedOptions[0]?.label ?? "";
      return "value" in node ? String(node.value) : node.innerText;
    });
    return expected.trim() ? says(value, wholePatternOf(expected)) : value.trim() === "";
  };
  if (!(await until(player, holds))) throw new StepFailure(`it holds “${truncate(value, 100)}”`);
}

export async function expectChanged(player: Player, aspect: Aspect, before: string | null): Promise<void> {
  let baseline = before;
  const hasChanged = async () => {
    const now = await inPage(player.page, fingerprint, aspect);
    // A canvas that has only just appeared has not changed yet.
    baseline ??= now;
    return now !== null && now !== baseline;
  };
  if (!(await until(player, hasChanged)))
    throw new StepFailure(baseline === null ? "there is no canvas" : "nothing changed");
}

export async function expectStill(player: Player, aspect: Aspect): Promise<void> {
  // The first pause lets a "Paused" screen be drawn. There is no second try: every game comes to a stop in the end.
  await sleep(ABSENT_FOR_MS);
  const before = await inPage(player.page, fingerprint, aspect);
  if (before === null) throw new StepFailure("there is no canvas");
  await sleep(STILL_FOR_MS);
  if (before !== (await inPage(player.page, fingerprint, aspect))) throw new StepFailure("it keeps changing");
}

function isEmpty(player: Player): Promise<boolean> {
  return inPage(
    player.page,
    () => !document.body.innerText.trim() && !document.querySelector("canvas, img, svg, input"),
  );
}
