import { listOfFirst } from "../../../../core/words.ts";
import { settingOf } from "../../../../formats/docx/markup.ts";
import { child, children, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { rootOf } from "../../addresses/word/stories.ts";
import type { Effect } from "../../spec/changes.ts";
import { refusal } from "../refusal.ts";
import { clausesOf, isNumber, titleOf, whereIs } from "./clauses.ts";
import { containerOf, create, isNamed, lookOf, membersOf } from "./elements.ts";
import { runsOf, usualLookOf } from "./looks.ts";
import type { Manuscript } from "./manuscript.ts";
import type { OperationOf } from "./operations.ts";
import { isInContents } from "./search.ts";
import { type Position, paragraphAt, positionOf, settle } from "./targets.ts";
import { insertionOf, MADE_BY, markBlock, type Pen, signed } from "./tracking.ts";
import { phrasesOf, plainOf, typographyOf } from "./wording.ts";

/** The properties of a paragraph, and those of its words. */
export type Look = { paragraph?: Element; words?: Element };

export function insert(manuscript: Manuscript, operation: OperationOf<"insert">, pen: Pen): Effect {
  const position = positionOf(manuscript, operation, "paragraph");
  const lines = linesOf(manuscript, operation.text);
  const like = operation.like === undefined ? undefined : paragraphAt(manuscript, operation.like);
  const look =
    operation.style === undefined
      ? lookLike(like ?? modelAt(manuscript, position))
      : lookInStyle(manuscript, operation.style, like ?? position.anchor);

  const [id = ""] = pen.changes;
  const places = settle(manuscript, id, position, () =>
    lines.map((line) => newParagraph(position.anchor, line, look, pen)),
  );
  const first = manuscript.one(`${id}.p1`);
  refuseTypedLabel(clausesOf(manuscript).get(first)?.label, lines);
  const after = places.map((place) => place.after).join("\n");
  return {
    action: "insert",
    where: whereIs(manuscript, first),
    address: `${id}.p1`,
    before: "",
    after,
    places,
    needs: [],
  };
}

/** Blank lines only part paragraphs. A text of nothing is one empty paragraph. */
export function linesOf(manuscript: Manuscript, text: string): string[] {
  const lines = typographyOf(manuscript)(text)
    .split("\n")
    .filter((line) => line.trim());
  return lines.length > 0 ? lines.map((line) => line.trimEnd()) : [""];
}

export function newParagraph(near: Element, line: string, look: Look, pen: Pen): Element {
  const runs = runsOf(near, phrasesOf(line), look.words);
  const properties = lookOf(look.paragraph, "sectPr", "framePr", "vanish", "specVanish");
  const paragraph = create(near, "p", {}, properties, runs.length > 0 && insertionOf(near, runs, pen));
  markBlock(paragraph, "ins", pen);
  return signed(paragraph, MADE_BY, pen);
}

export function lookLike(model: Element | undefined): Look {
  return { paragraph: child(model, "pPr"), words: model && usualLookOf(model) };
}

/** The paragraph that was named. But what follows a heading is like the text under it, and what adjoins a table is plain text. */
function modelAt(manuscript: Manuscript, { anchor, side }: Position): Element | undefined {
  const clauses = clausesOf(manuscript);
  const isWritten = (one: Element) => isNamed(one, "p") && manuscript.textOf(one).trim() !== "";
  const members = membersOf(containerOf(anchor), "p", "tbl");
  const at = members.indexOf(anchor);
  const [earlier, later] = [members.slice(0, at).reverse().filter(isWritten), members.slice(at + 1).filter(isWritten)];
  if (isNamed(anchor, "tbl")) {
    const isPlain = (one: Element) =>
      clauses.get(one)?.rank === undefined &&
      !clauses.get(one)?.label &&
      manuscript.styles.ofParagraph(one).name !== "caption";
    return [...later.slice(0, 1), ...earlier, ...later].find(isPlain);
  }
  const [clause, next] = [clauses.get(anchor), later[0] && clauses.get(later[0])];
  const isTitle = clause && titleOf(manuscript, clause) === manuscript.textOf(anchor).replace(/\s+/g, " ").trim();
  const opens = next && next.parent === clause && (clause?.heading || next.rank !== undefined);
  return side === "after" && isTitle && opens ? next.paragraph : anchor;
}

export function paragraphStylesOf(manuscript: Manuscript): { id: string; name: string }[] {
  return children(rootOf(manuscript.file, "styles"), "style")
    .filter((style) => localAttribute(style, "type") === "paragraph")
    .map((style) => {
      const id = localAttribute(style, "styleId") ?? "";
      return { id, name: (settingOf(style, "name") ?? id).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()) };
    });
}

/** A list's numbers are often set on its paragraphs and not in their style, so the nearest of those is the model. */
function lookInStyle(manuscript: Manuscript, wanted: string, near: Element): Look {
  const styles = paragraphStylesOf(manuscript);
  const key = (name: string) => name.toLowerCase().replace(/\s/g, "");
  const style =
    styles.find(({ name }) => key(name) === key(wanted)) ?? styles.find(({ id }) => key(id) === key(wanted));
  if (!style) {
    const names = listOfFirst(
      styles.map(({ name }) => name),
      60,
    );
    throw refusal(
      `${manuscript.file.name} has no paragraph style "${wanted}".`,
      names ? `It has ${names}.` : 'Use "like".',
    );
  }
  const { paragraphs } = manuscript;
  const at = paragraphs.indexOf(manuscript.paragraphsAt(manuscript.addressOf(near))[0] as Element);
  const model = [...paragraphs.slice(0, at + 1).reverse(), ...paragraphs.slice(at + 1)].find(
    (one) =>
      manuscript.styles.ofParagraph(one) === manuscript.styles.named(style.id) &&
      containerOf(one) === containerOf(near) &&
      manuscript.textOf(one).trim() &&
      !isInContents(manuscript, one),
  );
  const isDefault = manuscript.styles.ofParagraph(create(near, "p")) === manuscript.styles.named(style.id);
  // Whatever has no style of its own is in the default one, and so says nothing of how that is meant to look.
  if (model && !isDefault) return lookLike(model);
  return { paragraph: isDefault ? undefined : create(near, "pPr", {}, create(near, "pStyle", { val: style.id })) };
}

function refuseTypedLabel(label: string | undefined, lines: string[]): void {
  if (!label) return;
  const shapeOf = (text: string) => text.replace(/\d+/g, "1").replace(/\b(?:[a-z]|[ivx]+)\b/gi, "a");
  const typed = lines
    .map((line) => /^\s*(\S+)\s/.exec(plainOf(phrasesOf(line)))?.[1] ?? "")
    .find((word) => (isNumber(label) ? /[.)]/.test(word) && shapeOf(word) === shapeOf(label) : /^[-*•]$/.test(word)));
  if (typed)
    throw refusal(
      `Word gives this paragraph its own "${label}", and would show the typed "${typed}" as well.`,
      "Leave it out of the text.",
    );
}
