import { Trash2 } from "lucide-react";
import { IconButton } from "./button.tsx";

type Props<Scenario> = {
  scenarios: Scenario[] | "auto" | undefined;
  inWords(scenario: Scenario): string[];
  /** Without any, the clause is left out. */
  onChange(scenarios: Scenario[] | undefined): void;
};

export function ScenarioClauses<Scenario extends { name: string }>({ scenarios, inWords, onChange }: Props<Scenario>) {
  if (!Array.isArray(scenarios)) return scenarios && <p>It passes scenarios written from the brief.</p>;
  return scenarios.map((scenario) => (
    <div key={scenario.name} className="row">
      <div className="grow">
        It passes the scenario “{scenario.name}”.
        <p className="hint">{inWords(scenario).join(" → ")}</p>
      </div>
      <IconButton
        label={`Remove the scenario ${scenario.name}`}
        icon={Trash2}
        onClick={() => onChange(scenarios.length > 1 ? scenarios.filter((other) => other !== scenario) : undefined)}
      />
    </div>
  ));
}
