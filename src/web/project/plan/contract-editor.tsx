import { Trash2 } from "lucide-react";
import type { Contract } from "../../../core/contract.ts";
import { contractInWords } from "../../../core/contract-words.ts";
import type { AppContract } from "../../../kinds/app/spec/contract.ts";
import { scenarioInWords } from "../../../kinds/app/spec/scenario-words.ts";
import type { DeckContract } from "../../../kinds/deck/spec/contract.ts";
import type { DocumentContract } from "../../../kinds/document/spec/contract.ts";
import { IconButton } from "../../ui/button.tsx";
import { Switch } from "../../ui/fields.tsx";

type EditorProps<Of> = { contract: Of; onChange(contract: Of): void };

/** A contract as sentences with blanks. A blank left empty promises nothing. */
export function ContractEditor({ contract, onChange }: EditorProps<Contract>) {
  return (
    <div className="card padded contract">
      <h4>{contractInWords(contract)[0]}</h4>
      {contract.kind === "document" && <DocumentClauses contract={contract} onChange={onChange} />}
      {contract.kind === "deck" && <DeckClauses contract={contract} onChange={onChange} />}
      {contract.kind === "app" && <Scenarios contract={contract} onChange={onChange} />}
      <p>
        If a check fails, it is repaired up to{" "}
        <Count
          label="Most repairs"
          placeholder="2"
          max={10}
          value={contract.maxRepairs}
          onChange={(maxRepairs) => onChange({ ...contract, maxRepairs })}
        />{" "}
        times.
      </p>
    </div>
  );
}

function DocumentClauses({ contract, onChange }: EditorProps<DocumentContract>) {
  const { length, headings, sources, terms, exports = [] } = contract;
  const set = (fields: Partial<DocumentContract>) => onChange({ ...contract, ...fields });
  const atLeast = (min?: number) => (min === undefined ? undefined : { min });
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
      <Phrases lead="It mentions" value={terms} onChange={(list) => set({ terms: list })} />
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

function DeckClauses({ contract, onChange }: EditorProps<DeckContract>) {
  return (
    <>
      <Range unit="slides" bounds={contract.slides} onChange={(slides) => onChange({ ...contract, slides })} />
      <Phrases lead="It mentions" value={contract.terms} onChange={(terms) => onChange({ ...contract, terms })} />
      <Switch
        label="A vision model must approve the slides"
        checked={contract.visionReview !== false}
        onChange={(visionReview) => onChange({ ...contract, visionReview })}
      />
    </>
  );
}

function Scenarios({ contract, onChange }: EditorProps<AppContract>) {
  const { scenarios } = contract;
  if (!Array.isArray(scenarios)) return scenarios && <p>It passes scenarios written from the brief.</p>;
  return scenarios.map((scenario) => (
    <div key={scenario.name} className="row">
      <div className="grow">
        It passes the scenario “{scenario.name}”.
        <p className="hint">{scenarioInWords(scenario).join(" → ")}</p>
      </div>
      <IconButton
        label={`Remove the scenario ${scenario.name}`}
        icon={Trash2}
        onClick={() =>
          onChange({
            ...contract,
            scenarios: scenarios.length > 1 ? scenarios.filter((other) => other !== scenario) : undefined,
          })
        }
      />
    </div>
  ));
}

type Bounds = { min?: number; max?: number };

function Range({ unit, bounds = {}, onChange }: { unit: string; bounds?: Bounds; onChange(bounds?: Bounds): void }) {
  const set = ({ min, max }: Bounds) => onChange(min === undefined && max === undefined ? undefined : { min, max });
  return (
    <p>
      It has from <Count label={`Fewest ${unit}`} value={bounds.min} onChange={(min) => set({ ...bounds, min })} /> to
      <Count label={`Most ${unit}`} min={bounds.min} value={bounds.max} onChange={(max) => set({ ...bounds, max })} />{" "}
      {unit}.
    </p>
  );
}

type CountProps = Bounds & { label: string; placeholder?: string; value?: number; onChange(value?: number): void };

function Count({ label, value, onChange, min = 0, placeholder = "any", max }: CountProps) {
  return (
    <input
      className="blank"
      type="number"
      aria-label={label}
      {...{ min, max, placeholder }}
      defaultValue={value}
      onChange={({ target }) => onChange(target.value ? target.valueAsNumber : undefined)}
    />
  );
}

/** One to a line, since a heading may hold a comma. */
function Phrases({ lead, value, onChange }: { lead: string; value?: string[]; onChange(value?: string[]): void }) {
  const read = (text: string) => {
    const phrases = text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    onChange(phrases.length ? phrases : undefined);
  };
  return (
    <label>
      {lead}
      <textarea
        className="blank"
        rows={1}
        placeholder="one to a line, if any"
        defaultValue={value?.join("\n")}
        onChange={({ target }) => read(target.value)}
      />
    </label>
  );
}
