import { ChevronDown, Download, FileOutput, FolderDown, Package } from "lucide-react";
import type { OutputKind } from "../../core/output.ts";
import { extensionOf, folderOf } from "../../core/paths.ts";
import { downloadUrl, exportUrl, folderUrl, handOverUrl } from "../client/addresses.ts";
import { download } from "../client/download.ts";
import { offersOf } from "../client/offers.ts";
import { Button } from "../ui/button.tsx";
import { isApp } from "../ui/kinds.ts";
import { Menu, MenuItem, MenuLabel } from "../ui/menu.tsx";
import type { ViewerProps } from "./viewer-props.ts";

const FORMATS = { docx: "Word document", pdf: "PDF", xlsx: "Spreadsheet of its tables" };
type Format = keyof typeof FORMATS;
const EXPORTS: Partial<Record<OutputKind, Format[]>> = {
  markdown: ["docx", "pdf", "xlsx"],
  docx: ["pdf"],
  pptx: ["pdf"],
};

export function DownloadMenu({ project, output }: ViewerProps) {
  if (output.withheld) return null;
  const formats: Format[] = extensionOf(output.path) === "csv" ? ["xlsx"] : (EXPORTS[output.kind] ?? []);
  const folder = folderOf(output.path);
  const label = output.draft ? "Save draft" : "Save as";
  const [, lastAccepted] = offersOf(project);
  const trigger = (
    <Button variant="quiet" icon={Download} aria-label={`${label}: ${output.name}`}>
      <span className="wide-only">{label}</span>
      <ChevronDown className="wide-only" />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {output.draft && <MenuLabel>Revision {project.revision}, not accepted</MenuLabel>}
      <MenuItem icon={Download} onSelect={() => download(output.id ? downloadUrl(project, output) : output.url)}>
        {isApp(output) ? "The app's source, as a zip" : output.name}
      </MenuItem>
      {folder && (
        <MenuItem icon={FolderDown} onSelect={() => download(folderUrl(project, folder))}>
          The folder {folder}, as a zip
        </MenuItem>
      )}
      {formats.length > 0 && <MenuLabel>Export</MenuLabel>}
      {formats.map((format) => (
        <MenuItem key={format} icon={FileOutput} onSelect={() => download(exportUrl(project, output, format))}>
          <span className="grow">{FORMATS[format]}</span>
          <span className="measure">.{format}</span>
        </MenuItem>
      ))}
      {output.draft && lastAccepted && (
        <>
          <MenuLabel>Last accepted</MenuLabel>
          <MenuItem icon={Package} onSelect={() => download(handOverUrl(lastAccepted))}>
            Revision {lastAccepted.revision}, as a zip
          </MenuItem>
        </>
      )}
    </Menu>
  );
}
