import { Plus, X } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { LibraryEntry } from "../../core/library.ts";
import type { Project } from "../../core/project.ts";
import { projectApi } from "../client/addresses.ts";
import type { Labels } from "../client/faults.ts";
import { send } from "../client/http.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { itemPage, useLibraryChange } from "./queries.ts";
import "./library.css";

export function SaveAsGeneratorDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const navigate = useNavigate();
  const [rows, setRows] = useState<number[]>([]);
  const save = useLibraryChange(
    (form: FormData) =>
      send<LibraryEntry>("POST", projectApi(project.id, "/generator"), {
        name: form.get("name"),
        description: form.get("description"),
        fields: rows.map((row) => ({ label: form.get(`label-${row}`), replaces: form.get(`replaces-${row}`) })),
      }),
    (saved) => navigate(itemPage(saved)),
  );
  return (
    <FormDialog
      title="Save as generator"
      description="Its plan and contract become a form on Home, to be run on other briefs."
      action="Save"
      state={save}
      labels={{ name: "Name", description: "Description", ...fieldLabels(rows.length) }}
      onClose={onClose}
      onSubmit={save.mutate}
    >
      <TextField label="Name" name="name" required maxLength={200} placeholder="Client proposal" />
      <TextField label="Description" name="description" maxLength={1000} />
      {rows.map((row) => (
        <div key={row} className="form-field">
          <TextField label="Ask for" name={`label-${row}`} required placeholder="Client" />
          <TextField label="In place of" name={`replaces-${row}`} required placeholder="Acme" />
          <IconButton label="Remove this field" icon={X} onClick={() => setRows(rows.filter((each) => each !== row))} />
        </div>
      ))}
      <div className="row">
        <Button icon={Plus} onClick={() => setRows([...rows, (rows.at(-1) ?? 0) + 1])}>
          Add a field
        </Button>
        <span className="hint">For words of the plan that change each time.</span>
      </div>
    </FormDialog>
  );
}

function fieldLabels(count: number): Labels {
  const pairs = Array.from({ length: count }, (_, index) => [
    [`fields.${index}.label`, `“Ask for” in row ${index + 1}`],
    [`fields.${index}.replaces`, `“In place of” in row ${index + 1}`],
  ]);
  return { fields: "The list of fields", ...Object.fromEntries(pairs.flat()) };
}
