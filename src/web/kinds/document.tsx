import type { DocumentContract } from "../../kinds/document/spec/contract.ts";
import { documentSpec } from "../../kinds/document/spec/index.ts";
import { atLeast, Count, Phrases, Range } from "../ui/clause-fields.tsx";
import { ContentFields } from "../ui/content-fields.tsx";
import { Switch } from "../ui/fields.tsx";
import type { ClausesProps, PageKind } from "./page-kind.ts";

export default { ...documentSpec, Clauses } satisfies PageKind<DocumentContract>;

function Clauses({ contract, onChange }: ClausesProps<DocumentContract>) {
  const { length, headings, sources, placeholders, exports = [] } = contract;
  const set = (fields: Partial<DocumentContract>) => onChange({ ...contract, ...fields });
  return (
    <>
      <Range
        unit={length?.unit ?? "words"}
        bounds={length}
        onChange={(bounds) => set({ length: bounds && { ...length, ...bounds } })}
      />
      <p>
        It cites at least{" "}
        <Count label="Fewest sources" value={sources?.min} onChange={(min) => set({ sources: atLeast(min) })} />{" "}
        sources.
      </p>
      {headings && !Array.isArray(headings) ? (
        <p>
          It has at least{" "}
          <Count label="Fewest headings" value={headings.min} onChange={(min = 0) => set({ headings: { min } })} />{" "}
          headings.
        </p>
      ) : (
        <Phrases lead="It has the headings" value={headings} onChange={(list) => set({ headings: list })} />
      )}
      <ContentFields clauses={contract} onChange={set} />
      {placeholders && (
        <p>
          It has at least{" "}
          <Count
            label="Fewest placeholders"
            value={placeholders.min}
            onChange={(min = 0) => set({ placeholders: { min } })}
          />{" "}
          placeholders to fill in.
        </p>
      )}
      {contract.frontmatter && (
        <Phrases
          lead="Its front matter has"
          value={contract.frontmatter}
          onChange={(list = []) => set({ frontmatter: list })}
        />
      )}
      <p>
        It also comes as
        {(["docx", "pdf", "xlsx"] as const).map((format) => (
          <Switch
            key={format}
            label={format.toUpperCase()}
            checked={exports.includes(format)}
            onChange={(on) => set({ exports: on ? [...exports, format] : exports.filter((other) => other !== format) })}
          />
        ))}
      </p>
    </>
  );
}
