import type { Answer } from "./annotations.ts";
import { Bands, grown, middleOf, overlapAcross, overlapDown, type Stretch } from "./text/geometry.ts";
import { lastOf, least } from "./text/lists.ts";
import { type Phrase, rowsOf } from "./text/rows.ts";
import { type Word, wordAt } from "./text/words.ts";

/** `size` is that of the page's text. */
type Form = { labels: Bands<Phrase>; fields: Bands<Answer>; size: number };

const EMPTY = "____";

/** A form's answers as words, each on the line of its label. One that has no label is given its field's name. */
export function answerWords(answers: Answer[], words: Word[], size: number): Word[] {
  if (answers.length === 0) return [];
  const form = { labels: new Bands(rowsOf(words).flatMap(({ phrases }) => phrases)), fields: new Bands(answers), size };
  const wordOf = (text: string, { left, right }: Stretch, base: number): Word => ({
    ...wordAt({ text, left, right, base, size, bold: false }),
    role: "answer",
  });
  return answers.flatMap((answer) => {
    const level = labelsLevelWith(answer, form);
    const base = level[0]?.words[0].base ?? middleOf(answer) + size * 0.3;
    if (isInTable(answer, form)) return answer.text ? wordOf(answer.text, answer, base) : [];
    const text = answer.text || EMPTY;
    const before = level.find(({ left }) => left < answer.left - size);
    const over = answer.isBox || (before && isLabelOf(answer, before, form)) ? undefined : labelOver(answer, form);
    if (over) {
      endWithColon(over);
      return wordOf(text, { left: over.right, right: over.right + 1 }, over.words[0].base);
    }
    if (before && !answer.isBox && level.length === 1) endWithColon(before);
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
function isInTable(answer: Answer, { fields, size }: Form): boolean {
  const near = fields.touching({ ...answer, top: answer.top - size / 2, bottom: answer.bottom + size / 2 });
  return near.some((other) => other !== answer && Math.abs(other.left - answer.left) < 2);
}

/** Words to the left of a field may be another field's. */
function isLabelOf(answer: Answer, label: Phrase, { fields, size }: Form): boolean {
  if (label.text.endsWith(":")) return true;
  return answer.left - label.right < size * 3 && fields.touching(grown(label, size)).every((field) => field === answer);
}

function labelOver(answer: Answer, { labels, size }: Form): Phrase | undefined {
  const near = labels.touching({ ...answer, top: answer.top - size * 1.2, bottom: answer.top });
  return least(
    near.filter(({ left }) => Math.abs(left - answer.left) < size),
    ({ bottom }) => -bottom,
  );
}

function endWithColon({ words }: Phrase): void {
  const last = lastOf(words);
  if (/[\p{Ll}\p{Lu})]$/u.test(last.text)) last.text += ":";
}
