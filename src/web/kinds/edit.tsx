import { lazy } from "react";
import type { EditContract } from "../../kinds/edit/spec/contract.ts";
import { EDITABLE_EXTENSIONS, type Format, formatOf } from "../../kinds/edit/spec/files.ts";
import { editSpec } from "../../kinds/edit/spec/index.ts";
import type { PageKind } from "./page-kind.ts";

const viewer = lazy(() => import("../viewers/edit/edit-viewer.tsx"));
const audit = lazy(() => import("../viewers/edit/edit-audit.tsx"));

const EXAMPLES: Record<Format, string[]> = {
  word: [
    "Review this contract for the customer: redline what is one-sided, and say why in a comment.",
    "Correct spelling and grammar, and leave the wording as it is.",
    "Bring its figures up to date from the attached workbook.",
  ],
  slides: [
    "Bring its figures and charts up to date from the attached workbook.",
    "Make each title say the slide's point, in one line.",
    "Add a closing slide with the three decisions that we need.",
  ],
  sheets: [
    "Raise the prices by 4%, and leave every formula as it is.",
    "Add a row for gross margin under each total.",
    "Find formulas that break the pattern of their row, and mend them.",
  ],
};

export default {
  ...editSpec,
  viewerFor: (output, contract) => (contract?.path === output.path ? viewer : undefined),
  auditFor: (output, contract) => (contract?.path === output.path ? audit : undefined),
  starting: {
    extensions: EDITABLE_EXTENSIONS,
    examplesFor(name) {
      const format = formatOf(name);
      return format ? EXAMPLES[format] : Object.values(EXAMPLES).flatMap((examples) => examples.slice(0, 1));
    },
  },
} satisfies PageKind<EditContract>;
