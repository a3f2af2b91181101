import { useQuery } from "@tanstack/react-query";
import { Upload as UploadIcon } from "lucide-react";
import { useState } from "react";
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

type PickerProps = { chosen: Design | null; onChoose(design: Design | null): void; onClose(): void };

export default function DesignPicker({ chosen, onChoose, onClose }: PickerProps) {
  const designs = useQuery({
    queryKey: ["designs"],
    queryFn: async (): Promise<Design[]> =>
      (await Promise.all([get<Theme[]>("/api/studio/themes"), get<Upload[]>(TEMPLATES)])).flat(),
  });
  const add = useSingleMutation({
    mutationFn: (file: File) => upload(TEMPLATES, file),
    onSuccess: (template) => {
      onChoose(template);
      return designs.refetch();
    },
    meta: { inline: true },
  });
  return (
    <Dialog
      title="Deck design"
      description="For slide decks: a built-in theme, or your own template with none of its old content."
      shape="wide"
      onClose={onClose}
    >
      <Loaded query={designs}>
        {(all) => (
          <ul className="designs">
            {all.map((design) => (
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
        )}
      </Loaded>
      <ErrorNotice error={add.error} />
      <div className="actions">
        <FileButton
          label="Upload a template"
          accept=".pptx,.potx"
          icon={UploadIcon}
          busy={add.isPending}
          onFiles={([file]) => file && add.mutate(file)}
        >
          Upload a .pptx or .potx
        </FileButton>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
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
