import type { NewProject } from "../../core/requests.ts";
import type { SettingsView } from "../../core/settings-view.ts";
import { Switch } from "../ui/fields.tsx";

export type Options = Pick<NewProject, "web" | "quality" | "budget" | "reviewPlan">;

type SwitchesProps = Pick<SettingsView, "inForce"> & {
  attached: boolean;
  options: Options;
  onChange(change: Options): void;
};

export function RunSwitches({ inForce, attached, options, onChange }: SwitchesProps) {
  const offline = inForce.search === "none";
  return (
    <div className="run-switches">
      <Switch
        label="Web"
        title={offline ? "Web search is turned off in Settings" : "Let agents search and read the web"}
        disabled={offline}
        checked={!offline && (options.web ?? !attached)}
        onChange={(web) => onChange({ web })}
      />
      <Switch
        label="Best quality"
        title="Give every task a stronger model"
        checked={options.quality === "best"}
        onChange={(best) => onChange({ quality: best ? "best" : "standard" })}
      />
      <Switch
        label="Review plan"
        title="Edit the tasks and the contract before work starts"
        checked={options.reviewPlan ?? false}
        onChange={(reviewPlan) => onChange({ reviewPlan })}
      />
      <label className="budget">
        Budget $
        <input
          type="number"
          min="0.01"
          step="any"
          placeholder={String(inForce.limits.usd)}
          defaultValue={options.budget}
          onChange={(event) => onChange({ budget: event.target.valueAsNumber || undefined })}
        />
      </label>
    </div>
  );
}
