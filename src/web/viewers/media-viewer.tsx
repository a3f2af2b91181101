import { useState } from "react";
import { fileUrl } from "../client/addresses.ts";
import { Empty } from "../ui/empty.tsx";
import type { ViewerProps } from "./viewer-props.ts";

/** An SVG is shown as an image too, where it can run no script and load nothing. */
export default function MediaViewer({ project, output }: ViewerProps) {
  const [broken, setBroken] = useState(false);
  if (broken) return <Empty title={`This browser cannot show ${output.name}`}>Download it to open it elsewhere.</Empty>;
  const source = { src: fileUrl(project, output.path), onError: () => setBroken(true) };
  const Player = output.kind === "audio" ? "audio" : "video";
  return (
    <div className="media">
      {output.kind === "image" ? (
        <img alt={output.name} {...source} />
      ) : (
        <Player controls aria-label={output.name} {...source} />
      )}
    </div>
  );
}
