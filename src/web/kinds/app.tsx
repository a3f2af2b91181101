import { lazy } from "react";
import type { AppContract } from "../../kinds/app/spec/contract.ts";
import { appSpec } from "../../kinds/app/spec/index.ts";
import { scenarioInWords } from "../../kinds/app/spec/scenario-words.ts";
import { isApp } from "../ui/kinds.ts";
import { ScenarioClauses } from "../ui/scenario-clauses.tsx";
import type { ClausesProps, PageKind } from "./page-kind.ts";

const viewer = lazy(() => import("../viewers/app-viewer.tsx"));

export default {
  ...appSpec,
  Clauses,
  viewerFor: (output) => (isApp(output) ? viewer : undefined),
  mainOutput: (outputs) => outputs.find(isApp),
} satisfies PageKind<AppContract>;

function Clauses({ contract, onChange }: ClausesProps<AppContract>) {
  return (
    <ScenarioClauses
      scenarios={contract.scenarios}
      inWords={scenarioInWords}
      onChange={(scenarios) => onChange({ ...contract, scenarios })}
    />
  );
}
