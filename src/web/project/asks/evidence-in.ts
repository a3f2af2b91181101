import type { Ask, Evidence } from "../../../core/ask.ts";
import type { Place } from "../../../core/check.ts";
import { withExtension } from "../../../core/paths.ts";
import type { Project } from "../../../core/project.ts";
import { isApp } from "../../ui/kinds.ts";

/** `key` names it in the page's address, and `path` is the output that shows it. */
export type PlacedEvidence = Evidence & { ask: Ask; key: string; path: string };

/** The evidence that the stage can show. */
export function evidenceOf(project: Pick<Project, "outputs">, ask: Ask): PlacedEvidence[] {
  return ask.evidence.flatMap((evidence, index) => {
    const path = outputPathOf(project, evidence.at) ?? ask.checks[0]?.target;
    return path === undefined ? [] : { ...evidence, ask, key: `${ask.id}:${index}`, path };
  });
}

/** Whether it is somewhere within the work, and not a measure of the whole. */
export function isWithinWork({ line, slide, page, scenario, screenshot }: Place): boolean {
  return Boolean(line || slide || page || scenario || screenshot);
}

/** A slide belongs to its deck, whichever file its words came from, and a screen to the app. */
function outputPathOf({ outputs }: Pick<Project, "outputs">, { path, slide }: Place): string | undefined {
  if (!slide) return path ?? outputs.find(isApp)?.path;
  const decks = outputs.filter(({ kind }) => kind === "pptx").map((deck) => deck.path);
  return decks.find((deck) => deck === withExtension(path ?? "", "pptx")) ?? decks[0] ?? path;
}
