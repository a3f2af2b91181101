import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Probe, SettingsTest, TestResult } from "../../core/settings-view.ts";
import { send } from "../client/http.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Words } from "../ui/notice.tsx";
import { LOOKS, Mark } from "../ui/status.tsx";

/** A field with a button that tries it as typed, saved or not. */
export function Tested({ name, test, children }: { name: string; test: SettingsTest; children: ReactNode }) {
  const trial = useMutation({
    mutationFn: () => send<TestResult>("POST", "/api/settings/test", test),
    meta: { inline: true },
  });
  return (
    <div className="tested">
      {children}
      <Button aria-label={`Test ${name}`} busy={trial.isPending} onClick={() => trial.mutate()}>
        Test
      </Button>
      {trial.data && <TestSteps result={trial.data} />}
      <ErrorNotice error={trial.error} />
    </div>
  );
}

export function TestSteps({ result }: { result: TestResult }) {
  return (
    <div className="stack test-steps" role="status">
      {result.steps.map((step) => (
        <ProbeLine key={step.name} name={step.name} probe={step.result} />
      ))}
    </div>
  );
}

export function ProbeLine({ name, probe }: { name: string; probe: Probe }) {
  return (
    <div className="probe">
      <Mark look={probe.available ? LOOKS.done : LOOKS.failed} />
      <p>
        <strong>{name}</strong>{" "}
        <span className={probe.available ? "measure" : "muted"}>
          <Words text={probe.available ? probe.detail : `${probe.problem} ${probe.fix}`} />
        </span>
      </p>
    </div>
  );
}
