import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useSearchParams } from "react-router";
import type { Output } from "../../core/output.ts";
import { projectPage } from "../client/addresses.ts";
import { pagedQuery, projectQuery } from "../client/queries.ts";
import { DownloadMenu } from "../outputs/download-menu.tsx";
import { OutputLabel } from "../outputs/output-label.tsx";
import { Viewer } from "../outputs/viewer.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty } from "../ui/empty.tsx";
import { SearchField } from "../ui/fields.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { PagedList } from "../ui/paged-list.tsx";

type Listed = Output & { projectId: string; projectTitle: string };

export default function FilesPage() {
  const [search, setSearch] = useState("");
  const [, setParams] = useSearchParams();
  const [opened, setOpened] = useState<Listed | null>(null);
  const files = useInfiniteQuery(pagedQuery<Listed>("files", "/api/files", search.trim()));
  const close = () => {
    setOpened(null);
    setParams({}, { replace: true });
  };
  const empty = search ? (
    <Empty title={`No file matches “${search}”`} />
  ) : (
    <Empty title="No files yet">What your projects make is gathered here.</Empty>
  );
  return (
    <div className="page">
      <title>Files · Handover</title>
      <header className="row wrap">
        <h1 className="display grow">Files</h1>
        <SearchField label="Search files" value={search} onChange={setSearch} />
      </header>
      <PagedList query={files} rowHeight={58} empty={empty}>
        {(file) => (
          <button type="button" className="list-row" onClick={() => setOpened(file)}>
            <OutputLabel output={file} about={file.projectTitle} />
          </button>
        )}
      </PagedList>
      {opened && <FilePreview file={opened} onClose={close} />}
    </div>
  );
}

function FilePreview({ file, onClose }: { file: Listed; onClose(): void }) {
  // The list shows each project's hand-over, which need not be its newest revision.
  const revision = Number(new URL(file.url, location.href).searchParams.get("revision")) || undefined;
  const query = useQuery(projectQuery(file.projectId, revision));
  const link = <Link to={projectPage(file.projectId, { revision, output: file.path })}>{file.projectTitle}</Link>;
  return (
    <Dialog
      shape="full"
      title={file.name}
      description={link}
      action={query.data && <DownloadMenu project={query.data} output={file} />}
      onClose={onClose}
    >
      <div className="card viewer list">
        <Loaded query={query}>{(project) => <Viewer project={project} output={file} />}</Loaded>
      </div>
    </Dialog>
  );
}
