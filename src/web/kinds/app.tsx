import { Trash2 } from "lucide-react";
import { lazy } from "react";
import type { AppContract } from "../../kinds/app/spec/contract.ts";
import { appSpec } from "../../kinds/app/spec/index.ts";
import { scenarioInWords } from "../../kinds/app/spec/scenario-words.ts";
import { IconButton } from "../ui/button.tsx";
import { isApp } from "../ui/kinds.ts";
import type { ClausesProps, PageKind } from "./page-kind.ts";

const viewer = lazy(() => import("../viewers/app-viewer.tsx"));

export default {
  ...appSpec,
  Clauses,
  viewerFor: (output) => (isApp(output) ? viewer : undefined),
  mainOutput: (outputs) => outputs.find(isApp),
} satisfies PageKind<AppContract>;

function Clauses({ contract, onChange }: ClausesProps<AppContract>) {
  const { scenarios } = contract;
  if (!Array.isArray(scenarios)) return scenarios && <p>It passes scenarios written from the brief.</p>;
  return scenarios.map((scenario) => (
    <div key={scenario.name} className="row">
      <div className="grow">
        It passes the scenario “{scenario.name}”.
        <p className="hint">{scenarioInWords(scenario).join(" → ")}</p>
      </div>
      <IconButton
        label={`Remove the scenario ${scenario.name}`}
        icon={Trash2}
        onClick={() =>
          onChange({
            ...contract,
            scenarios: scenarios.length > 1 ? scenarios.filter((other) => other !== scenario) : undefined,
          })
        }
      />
    </div>
  ));
}
