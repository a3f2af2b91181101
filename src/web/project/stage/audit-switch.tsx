import { useNavigate } from "react-router";
import type { Output } from "../../../core/output.ts";
import { Switch } from "../../ui/fields.tsx";
import { useView } from "../use-view.ts";

export function AuditSwitch({ output }: { output: Output }) {
  const { view, onStage } = useView();
  const navigate = useNavigate();
  return (
    <span className="audit-switch" title="Mark every figure by its origin">
      <Switch
        label="Audit"
        checked={Boolean(view.audit)}
        onChange={(isOn) => navigate(onStage({ output: output.path, slide: view.slide, audit: isOn ? 1 : undefined }))}
      />
    </span>
  );
}
