import { ExternalLink, RotateCw, Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/button.tsx";

const NO_ORIGIN = "allow-scripts allow-forms allow-popups";
const OWN_ORIGIN = `${NO_ORIGIN} allow-same-origin allow-modals allow-downloads`;

type Props = { url: string; title: string; lead?: string; children?: ReactNode };

/** A generated page, running. It may keep its origin, and with that its storage, only when that is not the studio's. */
export function PreviewFrame({ url, title, lead = "Running", children }: Props) {
  const [loads, setLoads] = useState(0);
  const [narrow, setNarrow] = useState(false);
  const apart = new URL(url, location.href).origin !== location.origin;
  return (
    <>
      <div className="viewer-bar">
        <span className="measure clip grow">{apart ? lead : `${lead} in a sandboxed frame, without storage`}</span>
        {children}
        <IconButton
          className="wide-only"
          label="Phone width"
          icon={Smartphone}
          aria-pressed={narrow}
          onClick={() => setNarrow(!narrow)}
        />
        <IconButton label="Reload the preview" icon={RotateCw} onClick={() => setLoads(loads + 1)} />
        <a
          className="button"
          data-variant="quiet"
          data-square
          href={url}
          target="_blank"
          rel="noreferrer"
          aria-label="Open in a new tab"
          title="Open in a new tab"
        >
          <ExternalLink />
        </a>
      </div>
      <iframe
        key={loads}
        className="framed"
        data-narrow={narrow}
        src={url}
        title={title}
        sandbox={apart ? OWN_ORIGIN : NO_ORIGIN}
      />
    </>
  );
}
