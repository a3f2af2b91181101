import { useQuery } from "@tanstack/react-query";
import { ChevronDown, Download, FileOutput, FolderDown, Package } from "lucide-react";
import type { OfferedExport } from "../../core/offered-export.ts";
import { extensionOf, folderOf } from "../../core/paths.ts";
import { downloadName } from "../../core/standing.ts";
import { downloadUrl, exportUrl, folderUrl, handOverUrl } from "../client/addresses.ts";
import { download } from "../client/download.ts";
import { get } from "../client/http.ts";
import { offersOf } from "../client/offers.ts";
import { Button } from "../ui/button.tsx";
import { isApp } from "../ui/kinds.ts";
import { Menu, MenuItem, MenuLabel } from "../ui/menu.tsx";
import type { ViewerProps } from "../viewers/viewer-props.ts";

export function DownloadMenu({ project, output }: ViewerProps) {
  const { data: offered = [] } = useQuery({
    queryKey: ["exports"],
    queryFn: () => get<OfferedExport[]>("/api/studio/exports"),
    staleTime: Infinity,
  });
  if (output.withheld) return null;
  const formats = offered.filter(({ from }) => from.includes(extensionOf(output.path)));
  // Such as a redline's clean copy.
  const versions = project.outputs.filter(
    ({ kind, builtFrom }) => kind === output.kind && builtFrom?.[0] === output.path,
  );
  const folder = folderOf(output.path);
  const label = output.draft ? "Download draft" : "Save as";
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
        {isApp(output) ? "The app's source, as a zip" : downloadName(output.name, output.draft)}
      </MenuItem>
      {versions.map((version) => (
        <MenuItem key={version.id} icon={Download} onSelect={() => download(downloadUrl(project, version))}>
          {downloadName(version.name, version.draft)}
        </MenuItem>
      ))}
      {folder && (
        <MenuItem icon={FolderDown} onSelect={() => download(folderUrl(project, folder))}>
          The folder {folder}, as a zip
        </MenuItem>
      )}
      {formats.length > 0 && <MenuLabel>Export</MenuLabel>}
      {formats.map(({ to, label }) => (
        <MenuItem key={to} icon={FileOutput} onSelect={() => download(exportUrl(project, output, to))}>
          <span className="grow">{label}</span>
          <span className="measure">.{to}</span>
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
