import { isResearchNote } from "../../core/output-kind.ts";
import { normalizeProjectPath } from "../../core/paths.ts";
import { generalAvoid, generalTerms } from "../../core/terms.ts";
import { withFiguresTraced } from "../content-clauses.ts";
import type { Planning } from "../planning.ts";
import { readBrief } from "./brief/index.ts";
import { DEFAULT_PATH, PLANNING } from "./prompts.ts";
import { type DocumentContract, isDocumentContract } from "./spec/contract.ts";

export const planning: Planning<DocumentContract> = {
  planning: PLANNING,
  usersClauses: ["figures"],
  underSources: withFiguresTraced,
  // Markdown shows nothing of a template.
  underTemplate(contract) {
    const { path, exports = [] } = contract;
    const isTypeset = exports.some((format) => format !== "xlsx");
    return isTypeset || isResearchNote(path) ? contract : { ...contract, exports: [...exports, "docx"] };
  },

  // A last writing task becomes a document, so that the document checks and the brief's length apply to it.
  claimLast(last, steps) {
    if ((last.outputKind ?? "markdown") !== "markdown") return null;
    const named = [...last.instruction.matchAll(/[\w./-]+\.md\b/g)].flatMap(
      ([path]) => normalizeProjectPath(path) ?? [],
    );
    const path = named.findLast((each) => !isResearchNote(each));
    if (!path && !last.outputKind) return null;
    const earlier = steps
      .map(({ contract }) => contract)
      .filter(isDocumentContract)
      .findLast((contract) => !isResearchNote(contract.path));
    return earlier && (!path || named.includes(earlier.path))
      ? earlier
      : { kind: "document", path: path ?? DEFAULT_PATH };
  },

  adopt(contract, { canCite, note }) {
    const { sources, ...rest } = contract;
    if (canCite || !sources) return contract;
    note("The planner asked for sources, but the web is off and nothing is attached; that clause is dropped.");
    return rest;
  },

  readBrief,

  generalise: ({ terms, avoid, headings, ...contract }, general) => ({
    ...contract,
    terms: generalTerms(terms, general),
    avoid: generalAvoid(avoid, general),
    headings: Array.isArray(headings) ? headings.map(general) : headings,
  }),
};
