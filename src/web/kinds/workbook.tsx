import type { ContentClauses } from "../../core/clauses.ts";
import type { WorkbookContract } from "../../kinds/workbook/spec/contract.ts";
import { workbookSpec } from "../../kinds/workbook/spec/index.ts";
import { ChartFields, WordingFields } from "../ui/content-fields.tsx";
import type { ClausesProps, PageKind } from "./page-kind.ts";

export default { ...workbookSpec, Clauses } satisfies PageKind<WorkbookContract>;

function Clauses({ contract, onChange }: ClausesProps<WorkbookContract>) {
  const fields = { clauses: contract, onChange: (changed: ContentClauses) => onChange({ ...contract, ...changed }) };
  return (
    <>
      <WordingFields {...fields} />
      <p>
        It has at least <ChartFields {...fields} />
      </p>
    </>
  );
}
