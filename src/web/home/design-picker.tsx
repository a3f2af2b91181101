import { useQuery } from "@tanstack/react-query";
import { Upload as UploadIcon } from "lucide-react";
import { useState } from "react";
import { slotOfTemplate, type TemplateSlot } from "../../core/house-style.ts";
import type { Upload } from "../../core/requests.ts";
import type { Theme } from "../../core/themes.ts";
import { get, upload } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { FileButton } from "../ui/attachments.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

const TEMPLATES = "/api/studio/templates";

/** A built-in theme, or an uploaded template. */
export type Design = { id: string; name: string; description?: string };

/** What a project is to look like: one design for its decks, and one for its documents. */
export type Designs = Record<TemplateSlot, Design | null>;

type PickerProps = { chosen: Designs; onChoose(designs: Designs): void; onClose(): void };

const GROUPS: { slot: TemplateSlot; title: string; empty?: string }[] = [
  { slot: "template", title: "Slide decks" },
  { slot: "wordTemplate", title: "Documents", empty: "Upload your letterhead or report template, as .docx or .dotx." },
];

export default function DesignPicker({ chosen, onChoose, onClose }: PickerProps) {
  const designs = useQuery({
    queryKey: ["designs"],
    queryFn: async (): Promise<Design[]> =>
      (await Promise.all([get<Theme[]>("/api/studio/themes"), get<Upload[]>(TEMPLATES)])).flat(),
  });
  const add = useSingleMutation({
    mutationFn: (file: File) => upload(TEMPLATES, file),
    onSuccess: (template) => {
      onChoose({ ...chosen, [slotOfTemplate(template.name)]: template });
      return designs.refetch();
    },
    meta: { inline: true },
  });
  return (
    <Dialog
      title="Design"
      description="A built-in theme, or your own templates with none of their old content."
      shape="wide"
      onClose={onClose}
    >
      <Loaded query={designs}>
        {(all) =>
          GROUPS.map(({ slot, ...group }) => (
            <Group
              key={slot}
              {...group}
              designs={all.filter(({ name }) => slotOfTemplate(name) === slot)}
              chosen={chosen[slot]}
              onChoose={(design) => onChoose({ ...chosen, [slot]: design })}
            />
          ))
        }
      </Loaded>
      <ErrorNotice error={add.error} />
      <div className="actions">
        <FileButton
          label="Upload a template"
          accept=".pptx,.potx,.docx,.dotx"
          icon={UploadIcon}
          busy={add.isPending}
          onFiles={([file]) => file && add.mutate(file)}
        >
          Upload a template
        </FileButton>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

type GroupProps = {
  title: string;
  empty?: string;
  designs: Design[];
  chosen: Design | null;
  onChoose(design: Design | null): void;
};

function Group({ title, empty, designs, chosen, onChoose }: GroupProps) {
  return (
    <section className="design-group" aria-label={title}>
      <h3>{title}</h3>
      {designs.length === 0 && <p className="hint">{empty}</p>}
      <ul className="designs">
        {designs.map((design) => (
          <li key={design.id}>
            <button
              type="button"
              aria-pressed={design.id === chosen?.id}
              onClick={() => onChoose(design.id === chosen?.id ? null : design)}
            >
              <Preview id={design.id} />
              <span className="clip">{design.name}</span>
              <span className="hint">{design.description ?? "Your template"}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Preview({ id }: { id: string }) {
  const [state, setState] = useState<"drawing" | "shown" | "failed">("drawing");
  return (
    <span className="design-preview hint">
      {state === "drawing" && "Drawing a sample…"}
      {state === "failed" ? (
        "No preview. It needs LibreOffice."
      ) : (
        <img
          src={`${TEMPLATES}/${encodeURIComponent(id)}/preview`}
          alt=""
          onLoad={() => setState("shown")}
          onError={() => setState("failed")}
        />
      )}
    </span>
  );
}
