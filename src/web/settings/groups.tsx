import { useState } from "react";
import { Select, Switch, TextField } from "../ui/fields.tsx";
import { fieldOf, Group, KeySetting, LABELS, NumberSetting, TextSetting, useDraft } from "./draft.tsx";
import { Tested } from "./test-button.tsx";

const BACKENDS = [
  ["openrouter", "OpenRouter"],
  ["brave", "Brave"],
  ["tavily", "Tavily"],
  ["searxng", "SearXNG"],
  ["wikipedia", "Wikipedia only"],
  ["none", "No web access"],
] as const;

export function SearchSettings() {
  const draft = useDraft();
  const { view, values, request, set } = draft;
  const [hosts, setHosts] = useState(values.fetchAllow?.join(", ") ?? "");
  const search = request.search ?? view.inForce.search;
  return (
    <Group title="Search" about="Where agents look for sources. Only pages that were really opened can be cited.">
      <Tested name="search" subject="search">
        <Select
          value={search}
          options={BACKENDS}
          {...fieldOf(draft, "search")}
          onChange={(chosen) => set({ search: chosen })}
        />
      </Tested>
      {search === "brave" && <KeySetting name="braveApiKey" />}
      {search === "tavily" && <KeySetting name="tavilyApiKey" />}
      {search === "searxng" && <TextSetting name="searxngUrl" />}
      <TextField
        hint="As host:port, with commas between. Every other private address is refused."
        {...fieldOf(draft, "fetchAllow")}
        value={hosts}
        onChange={({ target }) => {
          setHosts(target.value);
          set({ fetchAllow: target.value.split(/[\s,]+/).filter(Boolean) });
        }}
      />
    </Group>
  );
}

export function LimitSettings() {
  const { usd, tokens, stepsPerTask, minutesPerTask } = useDraft().view.inForce.limits;
  return (
    <Group title="Budget" about="A run that would pass its budget halts with its work kept, and can be resumed.">
      <div className="fields">
        <NumberSetting name="budget" placeholder={String(usd)} />
        <NumberSetting name="budgetTokens" placeholder={String(tokens)} />
        <NumberSetting name="stepsPerTask" placeholder={String(stepsPerTask)} />
        <NumberSetting name="minutesPerTask" placeholder={String(minutesPerTask)} />
        <NumberSetting name="concurrency" placeholder="Default" />
      </div>
    </Group>
  );
}

const MODES = [
  ["default", "Ask me first"],
  ["auto", "Full Auto"],
] as const;

const MODE_HINTS = {
  default:
    "Sandboxed commands run freely. A new package, an outside tool or an unsandboxed command waits for your yes.",
  auto: "Everything that these settings do not forbid is approved, unsandboxed commands included.",
};

export function ModeSettings() {
  const draft = useDraft();
  const { view, request, set } = draft;
  const mode = request.mode ?? view.inForce.mode;
  return (
    <Group title="Mode" about="How much agents may do without asking.">
      <Select
        value={mode}
        options={MODES}
        hint={MODE_HINTS[mode]}
        {...fieldOf(draft, "mode")}
        onChange={(chosen) => set({ mode: chosen })}
      />
      <Switch
        label={LABELS.reading}
        checked={request.reading ?? view.inForce.reading}
        disabled={"reading" in view.locked}
        onChange={(reading) => set({ reading })}
      />
    </Group>
  );
}
