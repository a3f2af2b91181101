import type { CheckResult } from "../../../core/check.ts";
import type { Records } from "../../../store/records.ts";
import type { ShowContext, WorkPart } from "../../accounting.ts";
import { screenshotsAt } from "../checks/pages/check-pages.ts";
import { overflow } from "../checks/pages/rules.ts";
import { wordsBeside } from "../checks/pages/screenshot.ts";
import { DESKTOP, nameOfViewport, PHONE } from "../checks/pages/view.ts";
import { scenariosHold } from "../checks/scenarios/index.ts";
import { type AppContract, scenariosOf } from "../spec/contract.ts";
import type { Scenario } from "../spec/scenario.ts";
import { numberedSteps } from "../spec/scenario-words.ts";

/** A part whose text is still to be followed by the words of its screenshot, if it has one. */
type Screen = Omit<WorkPart, "picture">;

/** Each page, the first one on a phone, and each scenario that was played. */
export async function showScreens({ contract, checks, records }: ShowContext<AppContract>): Promise<WorkPart[]> {
  const pages = screenshotsAt(DESKTOP, checks).map((at) => ({
    label: `Page ${at.page}`,
    at,
    text: `The page ${at.page} as it opens, with no saved data.`,
  }));
  const onPhone = screenshotsAt(PHONE, checks)
    .slice(0, 1)
    .map((at) => ({
      label: `Page ${at.page} on a phone`,
      at: { ...at, viewport: nameOfViewport(PHONE) },
      text: [`The page ${at.page} at ${nameOfViewport(PHONE)}.`, ...overflowIn(checks)].join(" "),
    }));
  const played = checks.find(({ id, state }) => id === scenariosHold.id && state !== "not-run");
  const scenarios = played ? scenariosOf(contract).map((scenario) => screenOf(scenario, played)) : [];
  return withWhatWasSeen([...pages, ...onPhone, ...scenarios], records);
}

/** All that a model which cannot see learns of the narrow layout. */
function overflowIn(checks: CheckResult[]): string[] {
  const result = checks.find(({ id }) => id === overflow.id);
  return result?.state === "passed" ? [`${result.claim}.`] : (result?.findings.map(({ problem }) => problem) ?? []);
}

function screenOf(scenario: Scenario, { findings, pictures }: CheckResult): Screen {
  const { name } = scenario;
  const failure = findings.find(({ at }) => at?.scenario === name);
  const screenshot = pictures?.find(({ label }) => label === name)?.record;
  const outcome = failure ? `Failed, and went no further. ${failure.problem}` : "Passed: every step held.";
  return {
    label: `Scenario: ${name}`,
    at: { scenario: name, ...(screenshot && { screenshot }) },
    text: ["Played in a browser, from the first page with no saved data:", ...numberedSteps(scenario), outcome].join(
      "\n",
    ),
  };
}

/** Words that an earlier part has are not repeated. A result from before words were kept has its picture alone. */
async function withWhatWasSeen(screens: Screen[], records: Records): Promise<WorkPart[]> {
  const firstWith = new Map<string, string>();
  const parts: WorkPart[] = [];
  for (const screen of screens) {
    const { label, at, text } = screen;
    const picture = at.screenshot;
    if (!picture || !(await records.exists(picture))) {
      parts.push(screen);
      continue;
    }
    const words = await wordsBeside(records, picture);
    const twin = words && firstWith.get(words);
    if (words && !twin) firstWith.set(words, label);
    const subject = at.scenario ? "The last screen" : "The screen";
    const seen = twin ? `${subject} reads as in “${twin}”.` : words && `${subject} reads:\n${words}`;
    parts.push({ label, at, text: seen ? `${text}\n${seen}` : text, picture });
  }
  return parts;
}
