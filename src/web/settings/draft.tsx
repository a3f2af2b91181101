import { createContext, type ReactNode, use } from "react";
import type { SettingsView, SettingValues } from "../../core/settings-view.ts";
import { faultOfField } from "../client/faults.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import type { TypedSettings } from "./use-typed-settings.ts";

export type Draft = TypedSettings & {
  view: SettingsView;
  /** Why the last save was refused, for as long as this field holds what was refused. */
  refusalOf(name: keyof SettingValues): Error | null;
};

/** The saved settings, and what has been typed over them. */
export const DraftContext = createContext<Draft | null>(null);

export function useDraft(): Draft {
  const draft = use(DraftContext);
  if (!draft) throw new Error("A setting's field is used outside the Settings page.");
  return draft;
}

export const LABELS: Record<keyof SettingValues, string> = {
  provider: "Provider",
  baseUrl: "Endpoint",
  apiKey: "API key",
  model: "Default model",
  cheapModel: "Cheap model",
  standardModel: "Standard model",
  strongModel: "Strong model",
  visionModel: "Vision model",
  contextTokens: "Context window, in tokens",
  maxOutputTokens: "Longest reply, in tokens",
  search: "Search with",
  braveApiKey: "Brave key",
  tavilyApiKey: "Tavily key",
  searxngUrl: "SearXNG address",
  fetchAllow: "Private hosts that agents may read",
  budget: "Dollars for each revision",
  budgetTokens: "Tokens, where no price is known",
  stepsPerTask: "Steps for each task",
  minutesPerTask: "Minutes for each task",
  concurrency: "Tasks at once",
  mode: "Approvals",
  reading: "Have a model read finished work and judge what was asked for",
  browserPath: "Chrome, Edge or Chromium",
  sofficePath: "LibreOffice",
};

type FieldsOf<Value> = {
  [Name in keyof SettingValues]-?: SettingValues[Name] extends Value | undefined ? Name : never;
}[keyof SettingValues];
type KeyName = keyof SettingsView["keys"];

export function lockOf({ locked }: SettingsView, name: keyof SettingValues) {
  const variable = locked[name];
  return variable ? { disabled: true, hint: `Set by ${variable} in the environment.` } : {};
}

/** A setting's label, its lock, and why its value was refused. */
export function fieldOf({ view, refusalOf }: Draft, name: keyof SettingValues) {
  return { label: LABELS[name], fault: faultOfField(refusalOf(name), name, LABELS[name]), ...lockOf(view, name) };
}

type SettingProps<Name> = { name: Name; hint?: ReactNode; placeholder?: string };

export function TextSetting({ name, ...field }: SettingProps<Exclude<FieldsOf<string>, KeyName>>) {
  const draft = useDraft();
  return (
    <TextField
      spellCheck={false}
      {...field}
      {...fieldOf(draft, name)}
      value={draft.values[name] ?? ""}
      onChange={({ target }) => draft.set({ [name]: target.value || null })}
    />
  );
}

export function NumberSetting({ name, ...field }: SettingProps<FieldsOf<number>>) {
  const draft = useDraft();
  return (
    <TextField
      type="number"
      step="any"
      {...field}
      {...fieldOf(draft, name)}
      value={draft.values[name] ?? ""}
      onChange={({ target }) => draft.set({ [name]: target.value ? target.valueAsNumber : null })}
    />
  );
}

export const KEY_IS_SAVED = "Saved. Type here to replace it.";

/** The page is told only whether a key is saved, so the field starts empty. */
export function KeySetting({ name, hint, placeholder = "None" }: SettingProps<KeyName>) {
  const draft = useDraft();
  const { view, request, hasKey, set } = draft;
  const saved = (name === "apiKey" ? hasKey : view.keys[name]) && request[name] !== null;
  return (
    <div className="tested">
      <TextField
        type="password"
        autoComplete="new-password"
        hint={hint}
        placeholder={saved ? KEY_IS_SAVED : placeholder}
        {...fieldOf(draft, name)}
        value={request[name] ?? ""}
        onChange={({ target }) => set({ [name]: target.value || undefined })}
      />
      {saved && !view.locked[name] && <Button onClick={() => set({ [name]: null })}>Remove</Button>}
    </div>
  );
}

export function Group({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <section className="settings-group">
      <header>
        <h2 className="heading">{title}</h2>
        <p className="muted">{about}</p>
      </header>
      <div className="card padded stack">{children}</div>
    </section>
  );
}
