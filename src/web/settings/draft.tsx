import { createContext, type ReactNode, use } from "react";
import type { SettingsChange, SettingsView, SettingValues } from "../../core/settings-view.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";

export type Draft = { view: SettingsView; change: SettingsChange; set(change: SettingsChange): void };

/** The saved settings, and what has been typed over them. */
export const DraftContext = createContext<Draft | null>(null);

export function useDraft(): Draft {
  const draft = use(DraftContext);
  if (!draft) throw new Error("A setting's field is used outside the Settings page.");
  return draft;
}

type FieldsOf<Value> = {
  [Name in keyof SettingValues]-?: SettingValues[Name] extends Value | undefined ? Name : never;
}[keyof SettingValues];
type KeyName = keyof SettingsView["keys"];

export function lockOf({ locked }: SettingsView, name: keyof SettingValues) {
  const variable = locked[name];
  return variable ? { disabled: true, hint: `Set by ${variable} in the environment.` } : {};
}

type SettingProps<Name> = { name: Name; label: string; hint?: ReactNode; placeholder?: string };

export function TextSetting({ name, ...field }: SettingProps<Exclude<FieldsOf<string>, KeyName>>) {
  const { view, change, set } = useDraft();
  const value = (name in change ? change[name] : view.values[name]) ?? "";
  return (
    <TextField
      spellCheck={false}
      {...field}
      {...lockOf(view, name)}
      value={value}
      onChange={({ target }) => set({ [name]: target.value || null })}
    />
  );
}

export function NumberSetting({ name, ...field }: SettingProps<FieldsOf<number>>) {
  const { view, set } = useDraft();
  return (
    <TextField
      type="number"
      min="0"
      step="any"
      {...field}
      {...lockOf(view, name)}
      defaultValue={view.values[name]}
      onChange={({ target }) => set({ [name]: target.value ? target.valueAsNumber : null })}
    />
  );
}

/** The page is told only whether a key is saved, so the field starts empty. */
export function KeySetting({ name, label, hint }: SettingProps<KeyName>) {
  const { view, change, set } = useDraft();
  const saved = view.keys[name] && change[name] !== null;
  return (
    <div className="tested">
      <TextField
        type="password"
        autoComplete="new-password"
        label={label}
        hint={hint}
        placeholder={saved ? "Saved. Type here to replace it." : "None"}
        {...lockOf(view, name)}
        value={change[name] ?? ""}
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
