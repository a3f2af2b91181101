import { extensionOf } from "../../core/paths.ts";
import { Empty } from "../ui/empty.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { reveal, Scroller } from "../ui/scroller.tsx";
import { CutShort } from "./cut-short.tsx";
import Highlighted from "./highlighted.tsx";
import { useFileText } from "./use-file.ts";
import type { ViewerProps } from "./viewer-props.ts";

export default function CodeViewer(props: ViewerProps) {
  const { output, at } = props;
  const language = extensionOf(output.path);
  return (
    <Loaded query={useFileText(props)}>
      {(text) => {
        if (text.trim() === "") return <Empty title="This file is empty" />;
        if (text.includes("\0")) return <Empty title="This file is not text">Download it to open it.</Empty>;
        return (
          <>
            <CutShort output={output} />
            <Scroller label={output.name}>
              {output.kind === "text" && !at?.line ? (
                <pre className="plain-text">{text}</pre>
              ) : (
                <Listing
                  code={language === "json" && !at?.line ? indented(text) : text}
                  language={language}
                  line={at?.line}
                />
              )}
            </Scroller>
          </>
        );
      }}
    </Loaded>
  );
}

function Listing({ code, language, line }: { code: string; language: string; line?: number }) {
  const numbers = code
    .trimEnd()
    .split("\n")
    .map((_, index) => index + 1);
  return (
    <div className="listing">
      {line && <mark key={line} ref={reveal} style={{ translate: `0 ${line - 1}lh` }} />}
      <pre aria-hidden>{numbers.join("\n")}</pre>
      <pre>
        <Highlighted code={code} language={language} />
      </pre>
    </div>
  );
}

/** Only JSON on a single line is laid out anew, and never when that would round a long number. */
function indented(json: string): string {
  if (json.trim().includes("\n") || /\d{16}/.test(json)) return json;
  try {
    return JSON.stringify(JSON.parse(json), null, 2);
  } catch {
    return json;
  }
}
