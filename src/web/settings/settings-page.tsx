import "./settings.css";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import type { SettingsChange, SettingsView } from "../../core/settings-view.ts";
import { listOf } from "../../core/words.ts";
import { request } from "../client/http.ts";
import { sessionQuery, settingsQuery, useSaveSettings } from "../client/queries.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { forgetAllCopies } from "../ui/tab-copies.ts";
import { applyTheme, savedTheme } from "../ui/theme.ts";
import { forgetAllUnsent } from "../ui/unsent.ts";
import { DraftContext, Group, LABELS } from "./draft.tsx";
import { LimitSettings, ModeSettings, SearchSettings } from "./groups.tsx";
import { ModelSettings } from "./model-settings.tsx";
import { ProgramSettings } from "./programs.tsx";
import { useTypedSettings } from "./use-typed-settings.ts";

export default function SettingsPage() {
  const settings = useQuery(settingsQuery);
  // A new key gives fresh fields, which show what is saved.
  const [round, setRound] = useState(0);
  return (
    <div className="page">
      <title>Settings · Handover</title>
      <h1 className="display">Settings</h1>
      <Loaded query={settings}>
        {(view) => <SettingsForm key={round} view={view} onSettled={() => setRound(round + 1)} />}
      </Loaded>
    </div>
  );
}

function SettingsForm({ view, onSettled }: { view: SettingsView; onSettled(): void }) {
  const typed = useTypedSettings(view);
  const settle = () => {
    typed.forget();
    onSettled();
  };
  const save = useSaveSettings(() => {
    toast("Settings saved");
    settle();
  });
  const changed = Object.keys(typed.request).length > 0;
  const refusalOf = (name: keyof SettingsChange) =>
    JSON.stringify(save.variables?.[name]) === JSON.stringify(typed.request[name]) ? save.error : null;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (save.error) form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [save.error]);
  return (
    <DraftContext value={{ ...typed, view, refusalOf }}>
      <form
        ref={form}
        className="settings"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(typed.request);
        }}
      >
        <ModelSettings />
        <SearchSettings />
        <LimitSettings />
        <ModeSettings />
        <ProgramSettings />
        <StudioFacts view={view} />
        {changed && (
          <div className="save-bar">
            <ErrorNotice error={save.error} labels={LABELS} />
            <div className="row">
              <span className="grow">You have unsaved changes.</span>
              <Button onClick={settle}>Discard</Button>
              <Button type="submit" variant="primary" busy={save.isPending}>
                Save
              </Button>
            </div>
          </div>
        )}
      </form>
    </DraftContext>
  );
}

const THEMES = [
  ["system", "As the system"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

function StudioFacts({ view }: { view: SettingsView }) {
  const [theme, setTheme] = useState(savedTheme);
  const session = useQuery(sessionQuery).data;
  const signOut = useSingleMutation({
    mutationFn: () => request("/api/session", { method: "DELETE" }),
    onSuccess: () => {
      // A typed key would make the browser ask whether to stay, on a page that is no longer signed in.
      forgetAllUnsent();
      forgetAllCopies();
      location.assign("/");
    },
  });
  return (
    <Group title="This studio" about="Projects, keys and records stay in one folder.">
      <Select
        label="Appearance"
        value={theme}
        options={THEMES}
        onChange={(chosen) => {
          applyTheme(chosen);
          setTheme(chosen);
        }}
      />
      <p>
        Data folder <span className="measure">{view.home}</span>
      </p>
      {view.mcpServers.length > 0 && (
        <p>
          MCP servers <span className="measure">{listOf(view.mcpServers)}</span>
        </p>
      )}
      {session?.tokenRequired && <Button onClick={() => signOut.mutate()}>Sign out</Button>}
    </Group>
  );
}
