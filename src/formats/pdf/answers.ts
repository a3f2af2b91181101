import type { Answer, Comment } from "./annotations.ts";
import type { Shape } from "./paths.ts";
import {
  Bands,
  centreOf,
  grown,
  heightOf,
  holdsCentre,
  middleOf,
  overlapAcross,
  overlapDown,
  type Rect,
  widthOf,
} from "./text/geometry.ts";
import { lastOf, least } from "./text/lists.ts";
import { type Phrase, rowsOf } from "./text/rows.ts";
import { type Word, wordAt } from "./text/words.ts";

const EMPTY = "____";

/** A form's answers as words, each on the line of its label. */
export function answerWords(answers: Answer[], words: Word[], size: number): Word[] {
  if (answers.length === 0) return [];
  const labels = new Bands(rowsOf(words).flatMap(({ phrases }) => phrases));
  const fields = new Bands(answers);
  return answers.flatMap((answer) => {
    const word = (text: string, at: Rect, base: number): Word => ({
      ...wordAt({ text, left: at.left, right: at.right, base, size, bold: false }),
      role: "answer",
    });
    const level = { ...answer, left: -Infinity, right: Infinity };
    const beside = labels.touching(level).filter((label) => overlapDown(label, answer) > label.size * 0.4);
    const distance = (label: Phrase) => Math.max(0, -overlapAcross(label, answer)) + Math.abs(label.top - answer.top);
    const before = least(
      beside.filter((label) => answer.isBox || label.left < answer.left - size),
      distance,
    );
    const inColumn = (other: Answer) => other !== answer && Math.abs(other.left - answer.left) < 2;
    const isInTable = fields
      .touching({ ...answer, top: answer.top - size / 2, bottom: answer.bottom + size / 2 })
      .some(inColumn);
    const over = answer.isBox || isInTable ? undefined : labelOver(answer, labels, size);
    const text = answer.text || (isInTable && !before?.text.endsWith(":") ? "" : EMPTY);
    if (!text) return [];
    if (
      over &&
      (!before || answer.left - before.right > size * 3 || fields.touching(grown(before, size)).length > 0) &&
      !before?.text.endsWith(":")
    ) {
      endWithColon(over);
      return word(text, { ...over, left: over.right, right: over.right + 1 }, over.words[0].base);
    }
    const neighbour = before ?? least(beside, distance);
    if (before && !answer.isBox && !isInTable && beside.length === 1) endWithColon(before);
    const named = neighbour || isInTable || !answer.name ? text : `${answer.name}: ${text}`;
    return word(named, answer, neighbour?.words[0].base ?? middleOf(answer) + size * 0.3);
  });
}

function endWithColon({ words }: Phrase): void {
  const last = lastOf(words);
  if (/[\p{Ll}\p{Lu})]$/u.test(last.text)) last.text += ":";
}

function labelOver(answer: Answer, labels: Bands<Phrase>, size: number): Phrase | undefined {
  const near = labels.touching({ ...answer, top: answer.top - size * 1.2, bottom: answer.top });
  return least(
    near.filter(({ left }) => Math.abs(left - answer.left) < size),
    ({ bottom }) => -bottom,
  );
}

/** The checkboxes of a form that was flattened or printed: empty squares before words, with or without a tick drawn in. */
export function drawnBoxes(shapes: Shape[], words: Word[]): Answer[] {
  const squares = shapes.filter((shape) => {
    const side = widthOf(shape);
    return shape.stroked && !shape.slanted && side > 6 && side < 22 && Math.abs(side - heightOf(shape)) < 0.5;
  });
  if (squares.length === 0) return [];
  const [letters, drawn] = [new Bands(words), new Bands(shapes)];
  const boxes = new Map(
    squares.map((square) => [`${Math.round(centreOf(square) / 4)} ${Math.round(middleOf(square) / 4)}`, square]),
  );
  return [...boxes.values()].flatMap((square) => {
    const inside = drawn
      .touching(square)
      .filter((shape) => holdsCentre(square, shape) && widthOf(shape) < widthOf(square) * 1.6);
    const isKeyOfChart = inside.some(({ fill, slanted }) => !slanted && fill?.slice(0, 3).some((part) => part < 190));
    const written = letters.touching(square).filter((word) => holdsCentre(square, word));
    const isLabelled =
      letters.touching({ ...square, left: square.left - 150, right: square.right + 20 }).length > written.length;
    const inRow = drawn
      .touching(grown(square, 1))
      .some(
        (shape) =>
          squares.length > 1 &&
          shape.stroked &&
          !holdsCentre(square, shape) &&
          Math.abs(widthOf(shape) - widthOf(square)) < 1,
      );
    if (isKeyOfChart || inRow || !isLabelled || written.length > 0) return [];
    return { ...square, text: inside.some(({ slanted }) => slanted) ? "☑" : "☐", name: "", isBox: true, hidden: false };
  });
}

/** A comment follows the last word that it marks, or else the end of the nearest line. */
export function attach(comments: Comment[], words: Word[]): Comment[] {
  if (comments.length === 0 || words.length === 0) return comments;
  const bands = new Bands(words);
  const phrases = rowsOf(words).flatMap((row) => row.phrases);
  for (const comment of comments) {
    const marked = bands.touching(comment).filter((word) => holdsCentre(comment, word));
    const distance = (phrase: Phrase) =>
      Math.max(0, -overlapAcross(phrase, comment)) / 20 + Math.abs(phrase.top - comment.top);
    const word = least(marked, ({ right }) => -right) ?? least(phrases, distance)?.words.at(-1);
    if (word) word.comments = [...(word.comments ?? []), comment.comment];
  }
  return [];
}
