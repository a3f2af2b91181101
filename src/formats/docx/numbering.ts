import type { Paragraph } from "../content/content.ts";
import { labelOfBullet } from "../ooxml/bullets.ts";
import { numeralOf } from "../ooxml/list-numerals.ts";
import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { contentsOf, integerOf, settingOf, switchOf } from "./markup.ts";
import type { Omissions } from "./omissions.ts";
import type { Style, Styles } from "./styles.ts";

const LEVELS = 9;
const LONGEST_LABEL = 200;

type Level = { definition: Element | undefined; start: number; startsAnew: boolean };
/** Lists that share a definition share their counts, so that one goes on where the other stopped. */
type List = { levels: Level[]; counts: (number | undefined)[] };

/** Counts the numbered paragraphs of a Word file, which stores none of their numbers. */
export class Numbering {
  readonly #instances: Map<string | undefined, Element>;
  readonly #definitions: Map<string | undefined, Element>;
  readonly #lists = new Map<string, List>();
  readonly #counts = new Map<Element | undefined, List["counts"]>();
  readonly #styles: Styles;
  readonly #omissions: Omissions;

  constructor(root: Element | undefined, styles: Styles, omissions: Omissions) {
    this.#instances = indexed(root, "num", "numId");
    this.#definitions = indexed(root, "abstractNum", "abstractNumId");
    this.#styles = styles;
    this.#omissions = omissions;
  }

  /** The level and number of the next paragraph, if it is in a list. */
  next(paragraph: Element, style: Style): Pick<Paragraph, "level" | "label"> {
    const id = listIdOf(paragraph, style);
    if (id === undefined) return {};
    const list = this.#lists.get(id) ?? this.#listOf(id);
    this.#lists.set(id, list);
    const depth = Math.min(Math.max(depthOf(paragraph, style, list), 0), LEVELS - 1);
    const { definition } = list.levels[depth] as Level;
    // Each of Word's styles "List Bullet 2" to 5 is a list of its own, which is merely indented.
    const level = depth || Number(/^list (?:bullet|number) ([2-5])$/.exec(style.name)?.[1] ?? 1) - 1;
    if (!definition) return { level };
    advance(list, depth);
    const pattern = (settingOf(definition, "lvlText") ?? "").slice(0, LONGEST_LABEL);
    if (formatOf(definition) === "bullet")
      return { level, ...labelOfBullet(pattern, localAttribute(child(definition, "rPr", "rFonts"), "ascii")) };
    const isLegal = switchOf(definition, "isLgl") ?? false;
    const label = pattern.replace(/%([1-9])/g, (_, place) => this.#numeral(list, Number(place) - 1, isLegal)).trim();
    return label ? { level, label } : {};
  }

  #numeral({ levels, counts }: List, depth: number, isLegal: boolean): string {
    const number = counts[depth] ?? levels[depth]?.start ?? 0;
    const format = formatOf(levels[depth]?.definition);
    if (format === "none" || format === "bullet") return "";
    // A custom format is named by its first numbers: "001, 002, 003, ...".
    if (/^0{1,8}1,/.test(format)) return String(number).padStart(format.indexOf(","), "0");
    const numeral = numeralOf(number, isLegal && format !== "decimalZero" ? "decimal" : format);
    if (numeral === undefined) this.#omissions.count("numeral");
    return numeral ?? String(number);
  }

  #listOf(id: string): List {
    const definitionOf = (list: string | undefined) =>
      this.#definitions.get(settingOf(this.#instances.get(list), "abstractNumId"));
    const [linked] = this.#styles.named(settingOf(definitionOf(id), "numStyleLink")).chain;
    const shared = definitionOf(settingOf(linked, "pPr", "numPr", "numId")) ?? definitionOf(id);
    const [usual, overrides] = [
      indexed(shared, "lvl", "ilvl"),
      indexed(this.#instances.get(id), "lvlOverride", "ilvl"),
    ];
    const levels = Array.from({ length: LEVELS }, (_, depth) => {
      const override = overrides.get(String(depth));
      const definition = child(override, "lvl") ?? usual.get(String(depth));
      const start = integerOf(override, "startOverride");
      return { definition, start: start ?? integerOf(definition, "start") ?? 0, startsAnew: start !== undefined };
    });
    const counts = this.#counts.get(shared) ?? [];
    this.#counts.set(shared, counts);
    return { levels, counts };
  }
}

/** The list that a paragraph or its style names. List 0 takes a paragraph out of its style's list. */
export function listIdOf(paragraph: Element, { chain }: Style): string | undefined {
  const id = [paragraph, ...chain].map((one) => settingOf(one, "pPr", "numPr", "numId")).find(Boolean);
  return id === "0" ? undefined : id;
}

function depthOf(paragraph: Element, { chain }: Style, { levels }: List): number {
  const depths = [paragraph, ...chain].flatMap((one) => {
    const id = localAttribute(one, "styleId");
    const linked = id ? levels.findIndex(({ definition }) => settingOf(definition, "pStyle") === id) : -1;
    return integerOf(one, "pPr", "numPr", "ilvl") ?? (linked < 0 ? [] : linked);
  });
  return depths[0] ?? 0;
}

function advance({ levels, counts }: List, depth: number): void {
  for (const [at, level] of levels.entries()) {
    const count = level.startsAnew && at <= depth ? undefined : counts[at];
    if (at < depth) counts[at] = count ?? level.start;
    else if (at === depth) counts[at] = count === undefined ? level.start : count + 1;
    else if (depth < (integerOf(level.definition, "lvlRestart") ?? at)) counts[at] = undefined;
    if (at <= depth) level.startsAnew = false;
  }
}

function formatOf(definition: Element | undefined): string {
  const format = contentsOf(definition).find(({ localName }) => localName === "numFmt");
  return localAttribute(format, "format") ?? localAttribute(format, "val") ?? "decimal";
}

function indexed(parent: Element | undefined, name: string, key: string): Map<string | undefined, Element> {
  return new Map(children(parent, name).map((element) => [localAttribute(element, key) ?? "", element]));
}
