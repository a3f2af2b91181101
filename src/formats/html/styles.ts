import { addGenerated, type Side } from "./generated.ts";

/** CSS properties and their values, in lower case. */
export type Style = Record<string, string | undefined>;

/** The properties that change what a page says. */
const TELLING =
  /^(?:display|visibility|text-decoration(?:-line)?|vertical-align|white-space|list-style(?:-type)?|float|position|top|(?:margin|padding)(?:-left|-right|-inline[a-z-]*)?)$/;
/** Those that say whether its letters can be seen. Nearly every rule has one, so they are followed only where they decide. */
const PAINT =
  /^(?:color(?:-scheme)?|background(?:-color|-image)?|font(?:-size)?|opacity|animation(?:-name)?|text-shadow|-webkit-text-[a-z-]+)$/;
const GENERATING = /::?(before|after)\s*$/i;
/** A page is read as on a wide, light screen. */
const OTHER_MEDIA = /print|speech|max-(?:device-)?width|width\s*<|prefers-|forced-|portrait/i;
const NAME = /[.#](?:\\.|[\w\u0080-\uffff-])+/g;
/** Rules times elements can be any number, so the work is bounded. Looking through siblings counts towards it. */
const MOST_MATCHES = 500_000;
const WALKS_SIBLINGS = /[~+]|-child|-of-type|:has/;
const SIBLINGS_A_MATCH = 20;

type Rule = { selector: string; weight: number; order: number; style: Style; side?: Side; content: string };

export function styleOf(element: Element): Style {
  return declarationsOf(element.getAttribute("style") ?? "");
}

/** No script and no other style sheet can change how it looks. */
export function isSelfContained(document: Document): boolean {
  const imports = [...document.querySelectorAll("style")].some(({ textContent }) => textContent?.includes("@import"));
  return !imports && !document.querySelector("script:not([type*=json]), link[rel~=stylesheet]");
}

/** Moves what a page's style elements say into each element's own style. False if they were too many to finish. */
export function inlineStyles(document: Document): boolean {
  const elements = [...document.querySelectorAll("*")];
  const rules = rulesByKey(document, new Set(elements.flatMap(keysOf)));
  const places = new Map<ParentNode | null, number>();
  let left = MOST_MATCHES;
  const matched = elements.map((element) => {
    const candidates = keysOf(element).flatMap((key) => (left > 0 && rules.get(key)) || []);
    const before = places.get(element.parentNode) ?? 0;
    places.set(element.parentNode, before + 1);
    for (const { selector } of candidates) left -= WALKS_SIBLINGS.test(selector) ? 1 + before / SIBLINGS_A_MATCH : 1;
    const matching = candidates.filter(({ selector }) => matches(element, selector));
    matching.sort((one, other) => one.weight - other.weight || one.order - other.order);
    return { element, matching };
  });
  // Only now, since what is added would change what selectors match.
  for (const { element, matching } of matched) {
    const at = (side?: Side) => matching.filter((rule) => rule.side === side);
    const style = cascaded([...at().map((rule) => rule.style), styleOf(element)]);
    if (style) element.setAttribute("style", style);
    for (const side of ["before", "after"] as const) {
      const content = at(side).findLast((rule) => rule.content)?.content;
      if (content) addGenerated(element, side, content, cascaded(at(side).map((rule) => rule.style)));
    }
  }
  return left > 0;
}

function cascaded(styles: Style[]): string {
  const all = styles.flatMap((style) => Object.entries(style));
  const isImportant = ([, value]: (typeof all)[number]) => Boolean(value?.endsWith("important"));
  const winners = Object.fromEntries([...all.filter((entry) => !isImportant(entry)), ...all.filter(isImportant)]);
  return Object.entries(winners)
    .map(([name, value = ""]) => `${name}:${value.split("!")[0]?.trim()}`)
    .join(";");
}

function declarationsOf(text: string, withPaint = true): Style {
  const style: Style = {};
  for (const declaration of text.toLowerCase().split(";")) {
    const [name = "", value = ""] = declaration.split(":", 2).map((half) => half.trim());
    if (TELLING.test(name) || (withPaint && PAINT.test(name))) style[name.replace(/-line$|-type$/, "")] = value;
  }
  return style;
}

function keysOf({ id, localName, classList }: Element): string[] {
  return ["*", localName, ...(id ? [`#${id}`] : []), ...[...classList].map((name) => `.${name}`)];
}

/** Each rule under a name that its elements must have, so that few are tried on each. */
function rulesByKey(document: Document, present: Set<string>): Map<string, Rule[]> {
  const sheets = [...document.querySelectorAll("style")].filter(
    (sheet) => !OTHER_MEDIA.test(sheet.getAttribute("media") ?? ""),
  );
  const withPaint = isSelfContained(document);
  const byKey = new Map<string, Rule[]>();
  for (const [order, rule] of sheets.flatMap(({ sheet }) => styleRulesIn(sheet?.cssRules)).entries()) {
    const style = declarationsOf(rule.style.cssText, withPaint);
    const content = rule.style.getPropertyValue("content");
    if (Object.keys(style).length === 0 && !content) continue;
    for (const written of rule.selectorText.split(/,(?![^(,]*(?:,[^(,]*){0,20}\))/)) {
      const side = GENERATING.exec(written)?.[1]?.toLowerCase() as Side | undefined;
      const selector = side ? written.replace(GENERATING, "").replace(/(?<=^|[\s>+~])$/, "*") : written;
      const plain = selector.replace(/\([^()]*\)|(?<!\\)\[[^[\]]*\]/g, "").trim();
      if (!namesIn(plain).every((name) => present.has(name))) continue;
      const subject = plain.split(/[\s>+~]+/).at(-1) ?? "";
      const key = namesIn(subject)[0] ?? /^[a-z]\w*/i.exec(subject)?.[0].toLowerCase() ?? "*";
      const known = byKey.get(key) ?? [];
      known.push({ selector, weight: specificityOf(selector), order, style, side, content });
      byKey.set(key, known);
    }
  }
  return byKey;
}

function styleRulesIn(rules: CSSRuleList | undefined): CSSStyleRule[] {
  return [...(rules ?? [])].flatMap((rule) => {
    if ("selectorText" in rule) return rule.type === rule.STYLE_RULE ? (rule as CSSStyleRule) : [];
    const { media, cssRules } = rule as Partial<CSSMediaRule>;
    return OTHER_MEDIA.test(media?.mediaText ?? "") ? [] : styleRulesIn(cssRules);
  });
}

function namesIn(selector: string): string[] {
  return (selector.match(NAME) ?? []).map((name) => name.replaceAll("\\", ""));
}

function specificityOf(selector: string): number {
  const count = (pattern: RegExp) => selector.match(pattern)?.length ?? 0;
  return count(/#/g) * 1e6 + count(/(?<!\\)(?:[.[]|:(?!not|is|where))/g) * 1e3 + count(/(?:^|[\s>+~(])[a-z]/gi);
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    // Such as ::marker or :focus, which select no element of a page at rest.
    return false;
  }
}
