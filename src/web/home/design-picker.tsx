import { useQuery } from "@tanstack/react-query";
import { Ban, Upload as UploadIcon } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import type { Brand } from "../../core/brand.ts";
import { slotOfTemplate, type TemplateSlot } from "../../core/house-style.ts";
import type { Upload } from "../../core/requests.ts";
import type { Theme } from "../../core/themes.ts";
import { get, upload } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { BrandTile } from "../library/brand/brand-tile.tsx";
import { brandPage, NEW_BRAND } from "../library/brand/queries.ts";
import { FileButton } from "../ui/attachments.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

const TEMPLATES = "/api/studio/templates";

/** A built-in theme, or an uploaded template. */
export type Design = { id: string; name: string; description?: string };

/** What a project is to look like: a brand, and in place of its templates one for decks and one for documents. */
export type Designs = Record<TemplateSlot, Design | null> & { brand: Brand | null };

type PickerProps = { chosen: Designs; brands: Brand[]; onChoose(designs: Partial<Designs>): void; onClose(): void };

const GROUPS: { slot: TemplateSlot; title: string; empty?: string }[] = [
  { slot: "template", title: "Slide decks" },
  { slot: "wordTemplate", title: "Documents", empty: "Upload your letterhead or report template, as .docx or .dotx." },
];

export default function DesignPicker({ chosen, brands, onChoose, onClose }: PickerProps) {
  const designs = useQuery({
    queryKey: ["designs"],
    queryFn: async (): Promise<Design[]> =>
      (await Promise.all([get<Theme[]>("/api/studio/themes"), get<Upload[]>(TEMPLATES)])).flat(),
  });
  const add = useSingleMutation({
    mutationFn: (file: File) => upload(TEMPLATES, file),
    onSuccess: (template) => {
      onChoose({ [slotOfTemplate(template.name)]: template });
      return designs.refetch();
    },
    meta: { inline: true },
  });
  return (
    <Dialog
      title="Design"
      description="A theme or template that you choose here wins over the brand's."
      shape="wide"
      onClose={onClose}
    >
      <BrandGroup brands={brands} chosen={chosen.brand} onChoose={(brand) => onChoose({ brand })} />
      <Loaded query={designs}>
        {(all) =>
          GROUPS.map(({ slot, ...group }) => (
            <Group
              key={slot}
              {...group}
              designs={all.filter(({ name }) => slotOfTemplate(name) === slot)}
              chosen={chosen[slot]}
              onChoose={(design) => onChoose({ [slot]: design })}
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

function BrandGroup({
  brands,
  chosen,
  onChoose,
}: {
  brands: Brand[];
  chosen: Brand | null;
  onChoose(brand: Brand | null): void;
}) {
  return (
    <section className="design-group" aria-label="Brand">
      <h3>Brand</h3>
      {brands.length === 0 ? (
        <p className="hint">
          <Link to={brandPage(NEW_BRAND)}>Save a brand</Link> once, and all your work gets its logo, colours and tone.
        </p>
      ) : (
        <ul className="designs">
          {[...brands, null].map((brand) => (
            <li key={brand?.id ?? ""}>
              <button type="button" aria-pressed={brand?.id === chosen?.id} onClick={() => onChoose(brand)}>
                <span className="design-preview design-brand">{brand ? <BrandTile brand={brand} /> : <Ban />}</span>
                <span className="clip">{brand?.name ?? "No brand"}</span>
                {brand?.default && <span className="hint">Your default</span>}
              </button>
            </li>
          ))}
        </ul>
      )}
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
