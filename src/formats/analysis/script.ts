import { type Program, parse } from "acorn";
import { HandoverError, messageOf } from "../../core/errors.ts";
import { truncate } from "../../core/words.ts";
import { withGuards, withoutGuards } from "./empty-cells.ts";

const OPENING = "(() => { ";

/** The code as one function, on the same lines. It is asked for as a body, and a whole function is taken too. */
export function parseAnalysis(code: string): { tree: Program; script: string } {
  const tree = parseBody(code);
  return { tree, script: asFunction(withGuards(code, tree)) };
}

function asFunction(code: string): string {
  const [only, ...others] = parseBody(code).body;
  const whole = only?.type === "ExpressionStatement" ? only.expression : only;
  if (!whole || others.length > 0 || !/Function/.test(whole.type)) return `${OPENING}${code}\n})`;
  const linesBefore = "\n".repeat((whole.loc?.start.line ?? 1) - 1);
  return `${linesBefore}(${code.slice(whole.start, whole.end)})`;
}

function parseBody(code: string): Program {
  try {
    return parse(code, { ecmaVersion: 2023, allowReturnOutsideFunction: true, locations: true });
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line;
    throw failed(messageOf(error).replace(/ \(\d+:\d+\)$/, ""), line ? { line, script: code } : undefined);
  }
}

export function failed(reason: string, at?: { line: number; script: string }): HandoverError {
  const text = at && withoutGuards(at.script).replace(OPENING, "").split("\n")[at.line - 1]?.trim();
  const where = at && text ? ` in line ${at.line}, \`${truncate(text, 160)}\`` : "";
  return new HandoverError({
    code: "invalid-analysis",
    problem: `The analysis failed${where}: ${reason.replace(/\.$/, "")}.`,
    fix:
      "Write the body of a JavaScript function that returns rows, such as `return [{ Median: ss.median(tables.sales.map((row) => row.Revenue)) }]`. " +
      "It has `tables`, `assumptions`, `ss` and `round`, and no imports, files or network.",
  });
}
