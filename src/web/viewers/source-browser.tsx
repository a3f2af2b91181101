import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fileNameOf, folderOf, isInside } from "../../core/paths.ts";
import { folderUrl, projectApi } from "../client/addresses.ts";
import { download } from "../client/download.ts";
import { get } from "../client/http.ts";
import { IconButton } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Scroller } from "../ui/scroller.tsx";
import CodeViewer from "./code-viewer.tsx";
import MediaViewer from "./media-viewer.tsx";
import { outputAt } from "./output-at.ts";
import type { ViewerProps } from "./viewer-props.ts";

type File = { path: string; size: number };

export function SourceBrowser({ project, output, children }: ViewerProps & { children: ReactNode }) {
  const [chosen, setChosen] = useState<File>();
  const listing = useQuery({
    queryKey: ["project", project.id, "files", project.revision],
    queryFn: () => get<{ files: File[] }>(projectApi(project.id, "/files", { revision: project.revision })),
    select: ({ files }) => files.filter(({ path }) => output.path === "." || isInside(path, output.path)),
  });
  return (
    <Loaded query={listing}>
      {(files) => {
        const file = chosen ?? files.find(({ path }) => /(^|\/)App\.\w+$/.test(path)) ?? files[0];
        if (!file) return <Empty title="This folder is empty">{children}</Empty>;
        const shown = outputAt(project, file.path, file.size);
        const Specific = shown.kind === "image" ? MediaViewer : CodeViewer;
        return (
          <>
            <div className="viewer-bar">
              <span className="measure clip grow">{file.path}</span>
              {children}
            </div>
            <div className="source-browser">
              <Scroller label="Files" tabIndex={-1}>
                {[...new Set(files.map(({ path }) => folderOf(path)))].sort().map((folder) => (
                  <div key={folder}>
                    {folder && (
                      <p className="row">
                        <span className="measure clip grow">{folder}/</span>
                        <IconButton
                          label={`Download ${folder}`}
                          icon={Download}
                          onClick={() => download(folderUrl(project, folder))}
                        />
                      </p>
                    )}
                    {files
                      .filter(({ path }) => folderOf(path) === folder)
                      .map((each) => (
                        <button
                          key={each.path}
                          type="button"
                          className="source-file clip"
                          aria-current={each.path === file.path}
                          onClick={() => setChosen(each)}
                        >
                          {fileNameOf(each.path)}
                        </button>
                      ))}
                  </div>
                ))}
              </Scroller>
              <div className="viewer">
                <Specific key={file.path} project={project} output={shown} />
              </div>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
