import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { CutShort } from "./cut-short.tsx";
import Document from "./markdown/document.tsx";
import { useFileText } from "./use-file.ts";
import type { ViewerProps } from "./viewer-props.ts";

export default function MarkdownViewer(props: ViewerProps) {
  const { project, output, at } = props;
  return (
    <Loaded query={useFileText(props)}>
      {(text) =>
        text.trim() === "" ? (
          <Empty title="This document is empty" />
        ) : (
          <>
            <CutShort output={output} />
            <Scroller label={output.name}>
              <Document
                id={project.id}
                revision={project.revision}
                path={output.path}
                text={text}
                line={at?.line}
                keepsPlace
              />
            </Scroller>
          </>
        )
      }
    </Loaded>
  );
}
