import type { Locator, Page } from "playwright-core";
import { patternOf, wholePatternOf } from "../../../../core/phrase-pattern.ts";
import type { Description, Target } from "../../spec/scenario.ts";
import { descriptionOf } from "../../spec/scenario-words.ts";
import { sourceOf } from "../pages/in-page.ts";
import { type Filter, fitting } from "./match-in-page.ts";

type Role = NonNullable<Description["role"]>;

/** What the step will do with the element, which decides what its words may name. */
export type Purpose = "click" | "field" | "see";

const PRESSABLE: Role[] = ["button", "link", "tab", "menuitem", "checkbox", "radio", "switch"];
const FIELDS: Role[] = ["textbox", "searchbox", "spinbutton", "combobox", "slider"];
/** Roles that a person does not tell apart. */
const ALIKE: Role[][] = [["button", "link", "tab", "menuitem"], ["checkbox", "switch"], FIELDS, ["alert", "status"]];
/** Roles that are known by what they hold, not by a name. */
const HOLDERS = new Set<Role>([
  "listitem",
  "list",
  "article",
  "alert",
  "status",
  "dialog",
  "table",
  "region",
  "navigation",
]);

type Strategy = { locator: Locator; text?: string };

/** Every visible element that the target names, by the most exact reading that finds any. */
export async function find(page: Page, target: Target, purpose: Purpose): Promise<Locator[]> {
  const description = descriptionOf(target);
  const { near, nth, checked } = description;
  for (const { locator, text } of strategiesTo(page, description, purpose)) {
    const filter: Filter = { text, near: near && patternOf(near), checked, usable: purpose !== "see" };
    const positions = await locator.evaluateAll(asPageFunction(fitting), filter);
    const found = positions.map((position) => locator.nth(position));
    if (found.length > 0) return nth ? found.slice(nth - 1, nth) : found;
  }
  return [];
}

function strategiesTo(page: Page, { role, name, label, text }: Description, purpose: Purpose): Strategy[] {
  const words = name ?? label ?? text;
  const withRoles = (roles: Role[], pattern?: string): Locator =>
    roles
      .map((each) => page.getByRole(each, pattern ? { name: regexOf(pattern) } : {}))
      .reduce((all, locator) => all.or(locator));
  if (!words) return role ? [{ locator: withRoles([role]) }] : [];

  const [whole, part] = [wholePatternOf(words), patternOf(words)];
  // An action wants the one best fit. An expectation is about all that say the words.
  const patterns = purpose === "see" ? [part] : [whole, part];
  const labelled = (pattern: string): Strategy => ({
    locator: page
      .getByLabel(regexOf(pattern))
      .or(page.getByPlaceholder(regexOf(pattern)))
      .and(page.locator(purpose === "field" ? "input, textarea, select, [contenteditable], [role$=box]" : "*")),
  });
  const saying = (pattern: string): Strategy => ({ locator: page.locator("body, body *"), text: pattern });

  if (role && HOLDERS.has(role)) {
    const roles = ALIKE.find((group) => group.includes(role)) ?? [role];
    return [{ locator: withRoles([role], part) }, { locator: withRoles(roles), text: part }];
  }
  if (role) {
    const alike = ALIKE.find((group) => group.includes(role));
    return patterns.flatMap((pattern) => [
      { locator: withRoles([role], pattern) },
      { locator: withRoles([role]), text: pattern },
      ...(alike ? [{ locator: withRoles(alike, pattern) }] : []),
      ...(FIELDS.includes(role) ? [labelled(pattern)] : []),
    ]);
  }
  if (purpose === "field" || label) {
    return patterns.flatMap((pattern) => [{ locator: withRoles(FIELDS, pattern) }, labelled(pattern)]);
  }
  if (purpose === "see") return [saying(part)];
  // Controls go first: the heading "Add" is not what "click Add" means when there is a button "Add task".
  return [
    ...patterns.flatMap((pattern) => [
      { locator: withRoles(["button"], pattern) },
      { locator: withRoles([...PRESSABLE, "option"], pattern) },
      { locator: withRoles(PRESSABLE), text: pattern },
    ]),
    ...patterns.map(saying),
    ...patterns.map(labelled),
  ];
}

/** Playwright writes a pattern into a selector, where bare quotes would end it. */
function regexOf(pattern: string): RegExp {
  return new RegExp(
    pattern.replace(/["'`>]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`),
    "iu",
  );
}

function asPageFunction<Run extends (...parameters: never[]) => unknown>(run: Run): Run {
  return new Function("...input", `return ${sourceOf(run)}(...input)`) as Run;
}
