import "./original.css";
import { FileUp, LoaderCircle, Paperclip, X } from "lucide-react";
import { outputKindOf } from "../../core/output-kind.ts";
import { CHANGEABLE_EXTENSIONS } from "../kinds/index.ts";
import { FileButton } from "../ui/attachments.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { formatBytes } from "../ui/format.ts";
import { lookOfKind } from "../ui/kinds.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import type { Original } from "./use-original.ts";

const ACCEPT = CHANGEABLE_EXTENSIONS.map((extension) => `.${extension}`).join(",");

/** The file to change, or the place to put it. */
export default function OriginalField({ original }: { original: Original }) {
  const { name, file, isTried, refusal, attachments, choose, replaceBy } = original;
  const isBusy = name !== undefined && !isTried && !refusal;
  const Icon = isBusy ? LoaderCircle : name ? lookOfKind(outputKindOf(name) ?? "file").icon : FileUp;
  const state = !name
    ? "Drop a Word, PowerPoint or Excel file here."
    : !file
      ? "Uploading…"
      : refusal
        ? "It cannot be changed."
        : `${formatBytes(file.size)} · ${isTried ? "A copy is changed, and you take or drop each change." : "Opening…"}`;
  return (
    <>
      <fieldset className="original" aria-label="The file to change" data-empty={!name}>
        <Icon className={isBusy ? "spin" : undefined} />
        <p className="two-lines grow">
          <strong className="clip">{name ?? "The file to change"}</strong>
          <span className="hint" role="status">
            {state}
          </span>
        </p>
        <div className="row">
          {(!name || refusal) && (
            <FileButton label="Choose the file" accept={ACCEPT} onFiles={([chosen]) => chosen && replaceBy(chosen)}>
              {name ? "Choose another" : "Choose the file"}
            </FileButton>
          )}
          {name && (
            <Button variant="quiet" icon={Paperclip} title="Make something new from it" onClick={() => choose()}>
              Only attach it
            </Button>
          )}
          <IconButton
            label={name ? `Remove ${name}` : "Make something new instead"}
            icon={X}
            disabled={name !== undefined && !file}
            onClick={() => (file ? attachments.remove(file) : choose())}
          />
        </div>
      </fieldset>
      <ErrorNotice error={refusal} />
    </>
  );
}
