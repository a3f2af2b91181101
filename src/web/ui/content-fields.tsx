import { CHART_TYPES } from "../../core/chart.ts";
import { languageName } from "../../core/clause-words.ts";
import type { ContentClauses } from "../../core/clauses.ts";
import { atLeast, Choice, Count, Phrases } from "./clause-fields.tsx";

/** Those on offer. A contract that names another keeps it. */
const LANGUAGES = "ar zh nl en fr de hi id it ja ko pl pt ru es sv tr uk vi".split(" ");

type Props = { clauses: ContentClauses; onChange(changed: ContentClauses): void };

/** The clauses that any work which is read may be held to. */
export function ContentFields({ clauses, onChange }: Props) {
  const { tables, pictures } = clauses;
  return (
    <>
      <WordingFields clauses={clauses} onChange={onChange} />
      <p>
        It has at least{" "}
        <Count
          label="Fewest tables"
          placeholder="0"
          value={tables?.min}
          onChange={(min) => onChange({ tables: atLeast(min) })}
        />{" "}
        tables,{" "}
        <Count
          label="Fewest pictures"
          placeholder="0"
          value={pictures?.min}
          onChange={(min) => onChange({ pictures: atLeast(min) })}
        />{" "}
        pictures and <ChartFields clauses={clauses} onChange={onChange} />
      </p>
    </>
  );
}

export function WordingFields({ clauses: { language, terms, avoid }, onChange }: Props) {
  const languages = language && !LANGUAGES.includes(language) ? [language, ...LANGUAGES] : LANGUAGES;
  return (
    <>
      <p>
        It is written in{" "}
        <Choice
          label="Language"
          none="any language"
          options={languages.map((tag) => [tag, languageName(tag)])}
          value={language}
          onChange={(tag) => onChange({ language: tag })}
        />
      </p>
      <Phrases lead="It mentions" value={terms} onChange={(list) => onChange({ terms: list })} />
      <Phrases lead="It avoids" value={avoid} onChange={(list) => onChange({ avoid: list })} />
    </>
  );
}

/** The end of a sentence: "2 bar charts". */
export function ChartFields({ clauses: { charts }, onChange }: Props) {
  return (
    <>
      <Count
        label="Fewest charts"
        placeholder="0"
        value={charts?.min}
        onChange={(min) => onChange({ charts: min === undefined ? undefined : { ...charts, min } })}
      />{" "}
      {charts ? (
        <Choice
          label="Type of chart"
          none="charts"
          options={CHART_TYPES.map((type) => [type, `${type} charts`])}
          value={charts.type}
          onChange={(type) => onChange({ charts: { ...charts, type } })}
        />
      ) : (
        "charts."
      )}
    </>
  );
}
