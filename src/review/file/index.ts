import type { CheckedFigure } from "../../core/file-check.ts";
import { linkRepeats, type Placed, stateOf } from "../../evidence/file-figures/place.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { type JudgeTools, judgeAssertions, type Opinion } from "../judge.ts";
import { assertionsOn } from "./assertions.ts";
import { type Confirmation, confirm } from "./confirm.ts";
import { askForPointers } from "./pointing.ts";

type Reading = NonNullable<CheckedFigure["reading"]>;

/** `failure` says why some figures were not read. */
export type FileReading = { readings: Map<Placed, Reading>; failure: string };

/**
 * A model points at each figure's place or gives its formula, code confirms that, and the judge reads each sentence
 * against its places. A figure whose place or formula is confirmed is changed in `all`.
 */
export async function readFigures(all: Placed[], texts: SourceText[], tools: JudgeTools): Promise<FileReading> {
  const asked = all.filter((each) => !each.miscalculated && ["found", "not-found"].includes(stateOf(each)));
  const { pointers, failure } = await askForPointers(asked, texts, tools);
  const confirmations = new Map<Placed, Confirmation>();
  for (const [placed, pointer] of pointers) confirmations.set(placed, await confirm(placed, pointer, texts));
  linkRepeats(all);

  const claims = assertionsOn(all, confirmations, texts);
  const judgement = await judgeAssertions(
    claims.map(({ assertion }) => assertion),
    tools,
  );
  const readings = new Map<Placed, Reading>(asked.map((placed) => [placed, { verdict: "not-read" }]));
  for (const [index, { figures }] of claims.entries()) {
    const own = figures.filter((each) => confirmations.has(each) || each.working);
    // Of several figures in a sentence, those that are not at their place are the ones in question.
    const suspects = own.filter((each) => confirmations.get(each)?.fault);
    const opinion = judgement.opinions[index];
    const blamesSuspects = opinion && opinion.verdict !== "supported" && suspects.length > 0;
    for (const placed of own) {
      const isCleared = blamesSuspects && !suspects.includes(placed);
      const withdrawn = !isCleared && opinion?.verdict === "unsupported" ? withdrawFormula(placed) : undefined;
      const fault = withdrawn ?? confirmations.get(placed)?.fault;
      readings.set(placed, isCleared ? { verdict: "placed" } : readingOf(opinion, fault));
    }
  }
  return { readings, failure: failure ?? judgement.failure };
}

/** Some arithmetic gives almost any number, so a model's formula accepts no figure that the judge finds unsupported. */
function withdrawFormula(placed: Placed): string | undefined {
  const { working } = placed;
  if (working?.by !== "model") return undefined;
  placed.working = undefined;
  return `Its formula \`${working.written}\` gives the figure, but was not upheld.`;
}

function readingOf(opinion: Opinion | undefined, fault?: string): Reading {
  if (!opinion) return { verdict: "not-read", reason: fault };
  const reason = [fault, opinion.verdict !== "supported" && opinion.reason].filter(Boolean).join(" ") || undefined;
  const quote = opinion.quoted?.map(({ source, text }) => `${source}:\n${text}`).join("\n");
  if (quote) return { verdict: "contradicted", reason: opinion.reason, quote };
  if (fault) return { verdict: "unplaced", reason };
  if (opinion.verdict !== "supported") return { verdict: "unsupported", reason };
  return { verdict: opinion.bySmallModel ? "placed" : "supported" };
}
