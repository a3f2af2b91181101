import { useQuery } from "@tanstack/react-query";
import { diffWordsWithSpace, parsePatch } from "diff";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import type { CheckResult } from "../../../core/check.ts";
import type { Comparison, Revision } from "../../../core/project.ts";
import { plural } from "../../../core/words.ts";
import { projectApi } from "../../client/addresses.ts";
import { get } from "../../client/http.ts";
import { Select } from "../../ui/fields.tsx";
import { formatSpend } from "../../ui/format.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { Section } from "../../ui/section.tsx";
import { Mark, Tag } from "../../ui/status.tsx";
import { anchorOf, lookOfCheck, Pictures } from "../checks/check-row.tsx";

/** `numbers` are the project's revisions, newest first. */
export function Compare({ id, numbers }: { id: string; numbers: number[] }) {
  const [to, setTo] = useState(numbers[0] ?? 1);
  const [from, setFrom] = useState(numbers[1] ?? 1);
  const comparison = useQuery({
    queryKey: ["project", id, "compare", from, to],
    queryFn: () => get<Comparison>(projectApi(id, "/compare", { from, to })),
  });
  const options = numbers.map((number) => [number, `Revision ${number}`] as const);
  const pickers = (
    <div className="row compared">
      <Select label="From" value={from} options={options} onChange={setFrom} />
      <Select label="To" value={to} options={options} onChange={setTo} />
    </div>
  );
  return (
    <Section title="What changed" action={pickers}>
      <Loaded query={comparison}>
        {({ files, ...sides }) => (
          <>
            <Measures id={id} {...sides} />
            {files.length === 0 && <p className="muted">No file differs.</p>}
            {files
              .toSorted((one, other) => Number(one.patch === null) - Number(other.patch === null))
              .map((file) => (
                <FileChange key={file.path} {...file} open={file.patch !== null && files.length < 8} />
              ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}

/** The cost, the checks that came out differently, and the pictures that the checks took. */
function Measures({ id, from, to }: { id: string; from: Revision; to: Revision }) {
  const sides = Object.entries({ from, to });
  const resultIn = ({ checks }: Revision, check: CheckResult) =>
    checks.find((each) => anchorOf(each) === anchorOf(check));
  const outcomeOf = (check?: CheckResult) => check && `${check.state} ${check.waived} ${check.measured}`;
  const all = [...to.checks, ...from.checks.filter((check) => !resultIn(to, check))];
  const changed = all.filter((check) => outcomeOf(resultIn(from, check)) !== outcomeOf(resultIn(to, check)));
  const picturesOf = ({ checks }: Revision) => [
    ...new Map(checks.flatMap(({ pictures = [] }) => pictures).map((picture) => [picture.record, picture])).values(),
  ];
  return (
    <>
      <table className="measures">
        <thead>
          <tr>
            <th>{plural(all.length - changed.length, "check is", "checks are")} unchanged</th>
            {sides.map(([side, { number }]) => (
              <th key={side}>Revision {number}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {changed.map((check) => (
            <tr key={anchorOf(check)}>
              <td className={check.basis === "opinion" ? "opinion" : undefined}>{check.claim}</td>
              {sides.map(([side, revision]) => (
                <Outcome key={side} check={resultIn(revision, check)} />
              ))}
            </tr>
          ))}
          <tr>
            <td>Cost</td>
            {sides.map(([side, revision]) => (
              <td key={side} className="measure">
                {formatSpend(revision)}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      {sides.some(([, revision]) => picturesOf(revision).length) && (
        <div className="fields">
          {sides.map(([side, revision]) => (
            <div key={side} className="field">
              <h3 className="eyebrow">Revision {revision.number}</h3>
              <Pictures projectId={id} check={{ pictures: picturesOf(revision) }} />
            </div>
          ))}
        </div>
      )}
    </>
  );
}

function Outcome({ check }: { check?: CheckResult }) {
  if (!check) return <td className="measure">Not checked</td>;
  const look = lookOfCheck(check);
  return (
    <td className="measure">
      <span className="row">
        <Mark look={look} />
        {check.measured ?? look.word}
      </span>
    </td>
  );
}

function FileChange({ path, change, patch, open }: Comparison["files"][number] & { open: boolean }) {
  return (
    <details className="fold card list" open={open}>
      <summary className="list-row">
        <ChevronRight className="chevron" />
        <code className="clip grow">{path}</code>
        <Tag>{change}</Tag>
      </summary>
      {patch === null ? (
        <p className="hunk muted">This file is not text, so its changes cannot be shown.</p>
      ) : (
        parsePatch(patch)
          .flatMap(({ hunks }) => hunks)
          .map(({ oldStart, lines }) => <Hunk key={oldStart} lines={lines} />)
      )}
    </details>
  );
}

/** Word by word, since a line of a document is a whole paragraph. Past a point, the old text and the new stand whole. */
function Hunk({ lines }: { lines: string[] }) {
  const side = (sign: string) =>
    lines
      .filter((line) => line[0] === " " || line[0] === sign)
      .map((line) => `${line.slice(1)}\n`)
      .join("");
  const [before, after] = [side("-"), side("+")];
  const parts = diffWordsWithSpace(before, after, { maxEditLength: 400 }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return (
    <pre className="hunk">
      {parts.map(({ value, added, removed }, index) => {
        const Part = added ? "ins" : removed ? "del" : "span";
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a change never change places
        return <Part key={index}>{value}</Part>;
      })}
    </pre>
  );
}
