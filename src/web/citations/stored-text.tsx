import { useQuery } from "@tanstack/react-query";
import { cellsOfLine, type Passage, sqlRecordOf } from "../../core/source.ts";
import { recordUrl } from "../client/addresses.ts";
import { request } from "../client/http.ts";
import { formatMoment } from "../ui/format.ts";
import { Log } from "../ui/log.tsx";
import { reveal, Scroller } from "../ui/scroller.tsx";

export function StoredText({ projectId, passage }: { projectId: string; passage: Passage }) {
  const { source, locator, text } = passage;
  const isTable = text
    .trim()
    .split("\n")
    .every((line) => /^\| .* \|$/.test(line));
  return (
    <>
      <p className="eyebrow">The stored source says{locator && `, at ${locator.replace("=", " ")}`}</p>
      <Scroller className="passage" label="Stored text">
        {isTable ? <Rows {...passage} /> : <Prose {...passage} />}
      </Scroller>
      {source.kind === "query" && <Sql url={recordUrl(projectId, sqlRecordOf(source.address))} />}
      <p className="measure" title={source.sha256}>
        Stored {formatMoment(source.fetchedAt)} · SHA-256 {source.sha256.slice(0, 12)}
      </p>
    </>
  );
}

function Prose({ text, highlight }: Passage) {
  if (!highlight) return text;
  return (
    <>
      {text.slice(0, highlight.start)}
      <mark ref={reveal}>{text.slice(highlight.start, highlight.end)}</mark>
      {text.slice(highlight.end)}
    </>
  );
}

function Rows({ text, highlight }: Passage) {
  return (
    <table>
      <tbody>
        {[...text.matchAll(/.+/g)].map(({ 0: line, index: start }) => {
          const isCited = highlight !== null && highlight.start < start + line.length && start < highlight.end;
          return (
            <tr key={start} ref={isCited ? reveal : undefined}>
              {cellsOfLine(line).map((cell, column) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known by its column
                <td key={column}>{isCited && cell ? <mark>{cell}</mark> : cell}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Sql({ url }: { url: string }) {
  const { data } = useQuery({ queryKey: ["sql", url], queryFn: async () => (await request(url)).text() });
  if (!data) return null;
  return (
    <div className="claim">
      <p className="eyebrow">Computed by</p>
      <Log>{data}</Log>
    </div>
  );
}
