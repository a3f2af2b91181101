import type { ReactNode } from "react";
import type { Probe, SettingsChange, SettingsTest, SettingValues, TestResult } from "../../core/settings-view.ts";
import { send } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Words } from "../ui/notice.tsx";
import { LOOKS, Mark } from "../ui/status.tsx";
import { LABELS, useDraft } from "./draft.tsx";

type Subject = SettingsTest["subject"];
type Field = keyof SettingValues;

const OF_ENDPOINT: Field[] = ["provider", "baseUrl", "apiKey", "model", "contextTokens", "maxOutputTokens"];

/** The fields that a test's result rests on. */
function fieldsOf(subject: Subject): Field[] {
  switch (subject) {
    case "browser":
      return ["browserPath"];
    case "office":
      return ["sofficePath"];
    case "sandbox":
      return [];
    case "search":
      return [...fieldsOf("cheap"), "search", "braveApiKey", "tavilyApiKey", "searxngUrl"];
    default:
      return [...OF_ENDPOINT, `${subject}Model`];
  }
}

/** A field with a button that tries it as typed, saved or not. The result goes when what was tried is changed. */
export function Tested({ name, subject, children }: { name: string; subject: Subject; children: ReactNode }) {
  const { values, request } = useDraft();
  const fields = fieldsOf(subject);
  const change: SettingsChange = Object.fromEntries(
    Object.entries(request).filter(([field]) => fields.some((own) => own === field)),
  );
  const onShow = JSON.stringify({ ...values, ...change }, fields);
  const trial = useSingleMutation({
    mutationFn: (_tried: string) => send<TestResult>("POST", "/api/settings/test", { subject, change }),
    meta: { inline: true },
  });
  const isCurrent = trial.variables === onShow;
  return (
    <div className="tested">
      {children}
      <Button aria-label={`Test ${name}`} busy={isCurrent && trial.isPending} onClick={() => trial.mutate(onShow)}>
        Test
      </Button>
      {isCurrent && trial.data && <TestSteps result={trial.data} />}
      {isCurrent && <ErrorNotice error={trial.error} labels={LABELS_IN_TEST} />}
    </div>
  );
}

const LABELS_IN_TEST = Object.fromEntries(Object.entries(LABELS).map(([field, label]) => [`change.${field}`, label]));

function TestSteps({ result }: { result: TestResult }) {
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
          <Words text={probe.available ? probe.detail : `${probe.problem} ${probe.fixOnPage ?? probe.fix}`} />
        </span>
      </p>
    </div>
  );
}
