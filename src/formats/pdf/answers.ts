import { lastOf } from "../runs.ts";
import type { Answer } from "./annotations.ts";
import { joinedRules } from "./tables/lattice.ts";
import {
  Bands,
  grown,
  heightOf,
  middleOf,
  overlapAcross,
  overlapDown,
  type Rect,
  type Stretch,
  widthOf,
} from "./text/geometry.ts";
import { least } from "./text/lists.ts";
import { type Phrase, rowsOf } from "./text/rows.ts";
import { type Word, wordAt } from "./text/words.ts";

/** `size` is that of the page's text. */
type Form = { labels: Bands<Phrase>; fields: Bands<Answer>; floors: Bands<Rect>; walls: Bands<Rect>; size: number };

const EMPTY = "____";

/** A form's answers as words, each on the line of its label. One that has no label is given its field's name. */
export function answerWords(answers: Answer[], words: Word[], rules: Rect[], size: number): Word[] {
  if (answers.length === 0) return [];
  const { level, upright } = joinedRules(rules);
  const labels = new Bands(rowsOf(words).flatMap(({ phrases }) => phrases));
  const form = { labels, fields: new Bands(answers), floors: new Bands(level), walls: new Bands(upright), size };
  const wordOf = (text: string, { left, right }: Stretch, base: number): Word => ({
    ...wordAt({ text, left, right, base, size, bold: false }),
    role: "answer",
  });
  return answers.flatMap((answer) => {
    const level = labelsLevelWith(answer, form);
    const base = level[0]?.words[0].base ?? middleOf(answer) + size * 0.3;
    const text = answer.text || EMPTY;
    const before = least(
      level.filter(({ left }) => left < answer.left - size),
      ({ left }) => -left,
    );
    const over = answer.isBox || (before && isLabelOf(answer, before, form)) ? undefined : labelOver(answer, form);
    if (isStacked(answer, form) || (!over && fillsCell(answer, before, form)))
      return answer.text ? wordOf(answer.text, answer, base) : [];
    if (over) {
      endWithColon(over);
      return wordOf(text, { left: over.right, right: over.right + 1 }, over.words[0].base);
    }
    if (before && !answer.isBox && (level.length === 1 || areCaptions(level, answer, form))) endWithColon(before);
    return wordOf(level.length > 0 || !answer.name ? text : `${answer.name}: ${text}`, answer, base);
  });
}

/** The nearest first. */
function labelsLevelWith(answer: Answer, { labels }: Form): Phrase[] {
  const distance = (label: Phrase) => Math.max(0, -overlapAcross(label, answer)) + Math.abs(label.top - answer.top);
  return labels
    .touching({ ...answer, left: -Infinity, right: Infinity })
    .filter((label) => overlapDown(label, answer) > label.size * 0.4)
    .sort((one, other) => distance(one) - distance(other));
}

/** Fields that are stacked with no room for labels between them have their labels at the edge. */
function isStacked(answer: Answer, { fields, size }: Form): boolean {
  const near = fields.touching({ ...answer, top: answer.top - size / 2, bottom: answer.bottom + size / 2 });
  return near.some((other) => other !== answer && Math.abs(other.left - answer.left) < 2);
}

/** A rule that is longer than the field is a table's, and not the field's own box. */
function floorsOver(answer: Answer, top: number, { floors, size }: Form): Rect[] {
  return floors
    .touching({ ...answer, top, bottom: middleOf(answer) })
    .filter((rule) => widthOf(rule) > widthOf(answer) + size * 2);
}

/** Rules part it from the words above and before it. */
function fillsCell(answer: Answer, before: Phrase | undefined, form: Form): boolean {
  const { walls, size } = form;
  const [left, y] = [before?.right ?? answer.left - size, middleOf(answer)];
  const between = walls.touching({ left, right: answer.left + size / 2, top: y, bottom: y });
  return (
    between.some((wall) => heightOf(wall) > heightOf(answer) + size) &&
    floorsOver(answer, answer.top - size * 2, form).length > 0
  );
}

/** Each field on the line has a label of its own, so they are not the gaps in a sentence. */
function areCaptions(labels: Phrase[], answer: Answer, { fields }: Form): boolean {
  const line = { left: -Infinity, right: Infinity, top: middleOf(answer), bottom: middleOf(answer) };
  return fields.touching(line).length === labels.length && labels.every(({ text }) => /^\p{Lu}/u.test(text));
}

/** Words to the left of a field may be another field's. */
function isLabelOf(answer: Answer, label: Phrase, { fields, size }: Form): boolean {
  if (label.text.endsWith(":")) return true;
  return answer.left - label.right < size * 3 && fields.touching(grown(label, size)).every((field) => field === answer);
}

function labelOver(answer: Answer, form: Form): Phrase | undefined {
  const { labels, size } = form;
  const near = labels.touching({ ...answer, top: answer.top - size * 1.2, bottom: answer.top });
  return least(
    near.filter(
      ({ left, bottom }) => Math.abs(left - answer.left) < size && floorsOver(answer, bottom - 1, form).length === 0,
    ),
    ({ bottom }) => -bottom,
  );
}

function endWithColon({ words }: Phrase): void {
  const last = lastOf(words);
  if (/[\p{Ll}\p{Lu})]$/u.test(last.text)) last.text += ":";
}
