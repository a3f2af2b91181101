import { useQuery } from "@tanstack/react-query";
import { resultInWords } from "../../core/ledger-words.ts";
import { type Recipe, recipeRecordOf } from "../../core/recipe.ts";
import { type Source, sqlRecordOf } from "../../core/source.ts";
import { recordUrl } from "../client/addresses.ts";
import { get, request } from "../client/http.ts";
import { Log } from "../ui/log.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

/** What a computed result rests on: the numbers that a model typed, and the SQL or code. */
export function Computation({
  projectId,
  source: { address, assumptions = [] },
}: {
  projectId: string;
  source: Source;
}) {
  const { data: recipe, error } = useQuery({
    queryKey: ["recipe", projectId, address],
    queryFn: () =>
      get<Pick<Recipe, "language" | "code">>(recordUrl(projectId, recipeRecordOf(address))).catch(async () => {
        // The first release kept only the SQL.
        const sql = await request(recordUrl(projectId, sqlRecordOf(address)));
        return { language: "sql", code: await sql.text() };
      }),
  });
  return (
    <>
      {assumptions.length > 0 && (
        <div className="claim">
          <p className="eyebrow">Assuming</p>
          <dl className="cited-row">
            {assumptions.map(({ name, value }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{resultInWords(value)}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      {recipe && (
        <div className="claim">
          <p className="eyebrow">Computed by this {recipe.language === "sql" ? "query" : "code"}</p>
          <Log>{recipe.code}</Log>
        </div>
      )}
      <ErrorNotice error={error} />
    </>
  );
}
