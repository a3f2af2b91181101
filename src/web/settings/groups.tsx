import { Select, Switch, TextField } from "../ui/fields.tsx";
import { Group, KeySetting, lockOf, NumberSetting, TextSetting, useDraft } from "./draft.tsx";
import { Tested } from "./test-button.tsx";

const MODELS = [
  { subject: "cheap", label: "Cheap model", hint: "Short, routine tasks." },
  { subject: "standard", label: "Standard model", hint: "Most writing and building." },
  { subject: "strong", label: "Strong model", hint: "The hardest tasks." },
  {
    subject: "vision",
    label: "Vision model",
    hint: "Looks at slides, screenshots and scans. Decks need one, unless you waive their review.",
  },
] as const;

export function ModelSettings() {
  const { view, change } = useDraft();
  return (
    <Group
      title="Models"
      about="OpenRouter, or any OpenAI-compatible endpoint. Each task is given the tier that it needs."
    >
      <TextSetting name="baseUrl" label="Endpoint" placeholder="OpenRouter" hint="An address that ends in /v1." />
      <KeySetting name="apiKey" label="API key" hint="Sent only to this endpoint, and never shown again." />
      <TextSetting name="model" label="Default model" hint="For every text tier that has none of its own." />
      {MODELS.map(({ subject, label, hint }) => (
        <Tested key={subject} name={`the ${subject} model`} test={{ subject, change }}>
          <TextSetting
            name={`${subject}Model`}
            label={label}
            hint={hint}
            placeholder={view.inForce.models[subject] ?? "None"}
          />
        </Tested>
      ))}
      <NumberSetting name="contextTokens" label="Context window, in tokens" placeholder="As the endpoint says" />
    </Group>
  );
}

const BACKENDS = [
  ["openrouter", "OpenRouter"],
  ["brave", "Brave"],
  ["tavily", "Tavily"],
  ["searxng", "SearXNG"],
  ["wikipedia", "Wikipedia only"],
  ["none", "No web access"],
] as const;

export function SearchSettings() {
  const { view, change, set } = useDraft();
  const search = change.search ?? view.inForce.search;
  return (
    <Group title="Search" about="Where agents look for sources. Only pages that were really opened can be cited.">
      <Tested name="search" test={{ subject: "search", change }}>
        <Select
          label="Search with"
          value={search}
          options={BACKENDS}
          {...lockOf(view, "search")}
          onChange={(chosen) => set({ search: chosen })}
        />
      </Tested>
      {search === "brave" && <KeySetting name="braveApiKey" label="Brave key" />}
      {search === "tavily" && <KeySetting name="tavilyApiKey" label="Tavily key" />}
      {search === "searxng" && <TextSetting name="searxngUrl" label="SearXNG address" />}
      <TextField
        label="Private hosts that agents may read"
        hint="As host:port, with commas between. Every other private address is refused."
        {...lockOf(view, "fetchAllow")}
        defaultValue={view.values.fetchAllow?.join(", ")}
        onChange={({ target }) => set({ fetchAllow: target.value.split(/[\s,]+/).filter(Boolean) })}
      />
    </Group>
  );
}

export function LimitSettings() {
  const { usd, tokens, stepsPerTask, minutesPerTask } = useDraft().view.inForce.limits;
  return (
    <Group title="Budget" about="A run that would pass its budget halts with its work kept, and can be resumed.">
      <div className="fields">
        <NumberSetting name="budget" label="Dollars for each revision" placeholder={String(usd)} />
        <NumberSetting name="budgetTokens" label="Tokens, where no price is known" placeholder={String(tokens)} />
        <NumberSetting name="stepsPerTask" label="Steps for each task" placeholder={String(stepsPerTask)} />
        <NumberSetting name="minutesPerTask" label="Minutes for each task" placeholder={String(minutesPerTask)} />
        <NumberSetting name="concurrency" label="Tasks at once" placeholder="Default" />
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
  const { view, change, set } = useDraft();
  const mode = change.mode ?? view.inForce.mode;
  return (
    <Group title="Mode" about="How much agents may do without asking.">
      <Select
        label="Approvals"
        value={mode}
        options={MODES}
        hint={MODE_HINTS[mode]}
        {...lockOf(view, "mode")}
        onChange={(chosen) => set({ mode: chosen })}
      />
      <Switch
        label="Have a model read finished work and give its opinion"
        checked={change.reading ?? view.inForce.reading}
        disabled={"reading" in view.locked}
        onChange={(reading) => set({ reading })}
      />
    </Group>
  );
}
