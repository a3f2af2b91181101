import { lazy } from "react";
import type { ContentClauses } from "../../core/clauses.ts";
import type { WorkbookContract } from "../../kinds/workbook/spec/contract.ts";
import { workbookSpec } from "../../kinds/workbook/spec/index.ts";
import { scenarioInWords } from "../../kinds/workbook/spec/scenario-words.ts";
import { ChartFields, WordingFields } from "../ui/content-fields.tsx";
import { ScenarioClauses } from "../ui/scenario-clauses.tsx";
import type { ClausesProps, PageKind } from "./page-kind.ts";

const viewer = lazy(() => import("../viewers/workbook-viewer.tsx"));

export default {
  ...workbookSpec,
  Clauses,
  viewerFor: ({ kind }, contract) => (contract && kind === "xlsx" ? viewer : undefined),
} satisfies PageKind<WorkbookContract>;

function Clauses({ contract, onChange }: ClausesProps<WorkbookContract>) {
  const fields = { clauses: contract, onChange: (changed: ContentClauses) => onChange({ ...contract, ...changed }) };
  return (
    <>
      <WordingFields {...fields} />
      <p>
        It has at least <ChartFields {...fields} />
      </p>
      <ScenarioClauses
        scenarios={contract.scenarios}
        inWords={scenarioInWords}
        onChange={(scenarios) => onChange({ ...contract, scenarios })}
      />
    </>
  );
}
