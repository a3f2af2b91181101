import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import type { Project } from "../../../core/project.ts";
import { projectApi } from "../../client/addresses.ts";
import { get, send } from "../../client/http.ts";
import { useSingleMutation } from "../../client/use-single-mutation.ts";
import { Chip } from "../../ui/chip.tsx";
import { FormDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Loaded } from "../../ui/loaded.tsx";

type Granted = { hosts: string[]; secrets: string[] };

export function GrantsDialog({ project: { id }, onClose }: { project: Project; onClose(): void }) {
  const url = projectApi(id, "/grants");
  const granted = useQuery({ queryKey: ["grants", id], queryFn: () => get<Granted>(url), gcTime: 0 });
  const [removed, setRemoved] = useState<string[]>([]);
  const kept = granted.data?.secrets.filter((name) => !removed.includes(name)) ?? [];
  const save = useSingleMutation({
    mutationFn: (form: FormData) => {
      const added = form.get("name") ? [[form.get("name"), form.get("value")]] : [];
      const hosts = String(form.get("hosts"))
        .split(/[\s,]+/)
        .filter(Boolean);
      return send("PUT", url, { hosts, secrets: Object.fromEntries([...kept.map((name) => [name, null]), ...added]) });
    },
    onSuccess: onClose,
    meta: { inline: true },
  });
  return (
    <FormDialog
      title="Hosts and secrets"
      description="This project's app reaches no outside host and sees no secret but those that you give it here."
      action="Save"
      state={save}
      labels={{ hosts: "An outside host", secrets: "The new secret" }}
      onClose={onClose}
      onSubmit={(form) => granted.data && save.mutate(form)}
    >
      <Loaded query={granted}>
        {({ hosts }) => (
          <TextField
            label="Outside hosts"
            name="hosts"
            hint="With commas between."
            placeholder="api.example.com"
            defaultValue={hosts.join(", ")}
          />
        )}
      </Loaded>
      {kept.length > 0 && (
        <ul className="row wrap" aria-label="Saved secrets">
          {kept.map((name) => (
            <li key={name}>
              <Chip icon={KeyRound} removal={`Remove ${name}`} onRemove={() => setRemoved([...removed, name])}>
                <code>{name}</code>
              </Chip>
            </li>
          ))}
        </ul>
      )}
      <div className="fields">
        <TextField
          label="New secret's name"
          name="name"
          placeholder="WEATHER_KEY"
          pattern="[A-Z_][A-Z0-9_]*"
          title="Capitals, digits and underscores"
        />
        <TextField label="Its value" name="value" type="password" autoComplete="new-password" />
      </div>
    </FormDialog>
  );
}
