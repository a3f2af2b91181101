import type { Inline, Paragraph } from "../content/content.ts";
import { isBlank, splitAt } from "../content/split.ts";
import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import type { Stretch } from "../stretches.ts";
import { findAll, integerOf } from "./markup.ts";
import type { WordFile } from "./word-file.ts";

/** Lengths are in twips, and sizes of type in half points. */
const USUAL_STOP = 720;
const USUAL_SIZE = 22;
const LETTER_WIDTH_BY_SIZE = 4.8;

/** What stands between tabs. It is `guessed` if its place hangs on the width of the words before it. */
export type Stopped = Stretch & { inlines: Inline[]; text: string; guessed: boolean };

/** Each line of a paragraph, as the words that its tabs place. */
export function stoppedLinesOf(paragraph: Paragraph, word: WordFile): Stopped[][] {
  const element = word.origins.get(paragraph);
  if (!element) return [];
  const sources = [element, ...word.styles.ofParagraph(element).chain];
  const stops = stopsOf(sources);
  const sizes = [findAll(element, ["r"])[0], ...sources, ...word.styles.defaults.chain];
  const size = sizes.map((source) => integerOf(source, "rPr", "sz")).find(Boolean) ?? USUAL_SIZE;
  const usual = Math.max(integerOf(word.rootOf("settings"), "defaultTabStop") || USUAL_STOP, 1);
  const indents = sources.map((source) => child(source, "pPr", "ind"));
  const indent = (name: string) => Number(indents.map((one) => localAttribute(one, name)).find(Boolean)) || 0;
  const left = indent("left") || indent("start");
  if (indent("hanging")) stops.push({ at: left, kind: "left" });
  stops.sort((one, other) => one.at - other.at);
  return splitAt(paragraph.inlines, "\n").map((line, number) => {
    let end = left + (number === 0 ? indent("firstLine") - indent("hanging") : 0);
    return splitAt(line, "\t").flatMap((inlines, tabs) => {
      const text = inlines.map((one) => (one.type === "text" ? one.text : "")).join("");
      const stop = tabs === 0 ? { at: end, kind: "left" } : stops.find(({ at }) => at > end);
      const at = stop?.at ?? (Math.floor(end / usual) + 1) * usual;
      const widthOf = (words: string) => words.length * size * LETTER_WIDTH_BY_SIZE;
      const start = Math.max(end, at - widthOf(text.slice(0, lettersBefore(stop?.kind, text))));
      end = start + widthOf(text);
      return isBlank(inlines) ? [] : { inlines, text: text.trim(), start, end, guessed: !stop };
    });
  });
}

/** A paragraph's own stops and those of its styles, less those that a nearer one clears. */
function stopsOf(sources: Element[]): { at: number; kind: string }[] {
  const tabs = sources.toReversed().flatMap((source) => children(child(source, "pPr", "tabs"), "tab"));
  const kinds = new Map(tabs.map((tab) => [Number(localAttribute(tab, "pos")), localAttribute(tab, "val") ?? "left"]));
  return [...kinds].flatMap(([at, kind]) => (/^(?:clear|bar)$/.test(kind) || Number.isNaN(at) ? [] : { at, kind }));
}

function lettersBefore(kind: string | undefined, text: string): number {
  if (kind === "center") return text.length / 2;
  if (kind === "decimal" && /\.\d/.test(text)) return text.search(/\.\d/);
  return kind === "right" || kind === "end" || kind === "decimal" ? text.length : 0;
}
