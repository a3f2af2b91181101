import { FileImage, ImageUp } from "lucide-react";
import type { BrandFile } from "../../../core/brand.ts";
import { upload } from "../../client/http.ts";
import { useSingleMutation } from "../../client/use-single-mutation.ts";
import { FileButton } from "../../ui/attachments.tsx";
import { Chip } from "../../ui/chip.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import type { FieldsProps } from "./queries.ts";

export function LogoField({ form: { logo }, onChange }: FieldsProps) {
  const add = useSingleMutation({
    mutationFn: (file: File) => upload<BrandFile>("/api/brand-drafts/logos", file),
    onSuccess: (added) => onChange({ logo: added }),
    meta: { inline: true },
  });
  return (
    <fieldset className="brand-group">
      <legend>Logo</legend>
      <div className="row wrap">
        <FileButton
          label="Choose a logo"
          accept="image/*,.heic"
          icon={ImageUp}
          busy={add.isPending}
          onFiles={([file]) => file && add.mutate(file)}
        >
          {logo ? "Replace the logo" : "Choose a logo"}
        </FileButton>
        {logo && (
          <Chip icon={FileImage} removal="Remove the logo" onRemove={() => onChange({ logo: null })}>
            <span className="clip">{logo.name}</span>
          </Chip>
        )}
      </div>
      <ErrorNotice error={add.error} />
    </fieldset>
  );
}
