import { fileUrl } from "../client/addresses.ts";
import { Empty } from "../ui/empty.tsx";
import { PreviewFrame } from "./preview-frame.tsx";
import type { ViewerProps } from "./viewer-props.ts";

export default function FrameViewer({ project, output }: ViewerProps) {
  const url = fileUrl(project, output.path);
  if (output.kind === "html") return <PreviewFrame url={output.previewUrl ?? url} title={output.name} />;
  if (navigator.pdfViewerEnabled)
    return <iframe className="framed" src={`${url}#view=FitH&navpanes=0`} title={output.name} />;
  return (
    <Empty title="This browser does not show PDFs within a page">
      <a className="button" href={url} target="_blank" rel="noreferrer">
        Open {output.name}
      </a>
    </Empty>
  );
}
