/** Arithmetic that a writer declares for a derived figure, such as `= (5.1 - 4.2) / 4.2`. */
export type Formula = Operand | { operator: string; left: Formula; right: Formula };
/** `role` is the operator that it is joined by. */
export type Operand = { value: number; written: string; role: string };

const LEVELS = ["+-", "*/", "^"];
const LONGEST = 500;

/** Null for anything but numbers, + - * / ^ and brackets. A closing "= result" is ignored. */
export function parseFormula(text: string): Formula | null {
  const [, arithmetic = ""] = text.normalize("NFKC").split(/[=≈]/);
  const plain = arithmetic
    .replace(/[$€£¥]/g, "")
    .replace(/[×x]/g, "*")
    .replace(/÷/g, "/")
    .replace(/[−–]/g, "-");
  const tokens =
    plain.replace(/(?<=\d),(?=\d\d?(?![\d,]))/g, ".").match(/(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)%?|\S/g) ?? [];
  if (tokens.length > LONGEST) return null;
  let position = 0;

  const atom = (): Formula | null => {
    const token = tokens[position++] ?? "";
    if (token === "-") {
      const right = atom();
      return right && { operator: "-", left: { value: 0, written: "0", role: "-" }, right };
    }
    if (token === "(") {
      const inner = level(0);
      return tokens[position++] === ")" ? inner : null;
    }
    if (!/\d/.test(token)) return null;
    const role = [tokens[position - 2], tokens[position]].find((beside) => beside && "*/^".includes(beside)) ?? "+";
    return { value: Number(token.replace(/[,%]/g, "")), written: token, role };
  };

  const level = (depth: number): Formula | null => {
    const operators = LEVELS[depth];
    if (!operators) return atom();
    let left = level(depth + 1);
    while (left && operators.includes(tokens[position] ?? "end")) {
      const operator = tokens[position++] ?? "";
      const right = level(operator === "^" ? depth : depth + 1);
      left = right && { operator, left, right };
    }
    return left;
  };

  const formula = level(0);
  return position === tokens.length ? formula : null;
}

export function operandsOf(formula: Formula): Operand[] {
  return "value" in formula ? [formula] : [...operandsOf(formula.left), ...operandsOf(formula.right)];
}

export function evaluate(formula: Formula, scaleOf: (operand: Operand) => number = () => 1): number {
  if ("value" in formula) return formula.written.endsWith("%") ? formula.value / 100 : formula.value * scaleOf(formula);
  const [left, right] = [evaluate(formula.left, scaleOf), evaluate(formula.right, scaleOf)];
  if (formula.operator === "+") return left + right;
  if (formula.operator === "-") return left - right;
  if (formula.operator === "*") return left * right;
  return formula.operator === "/" ? left / right : left ** right;
}

/** Numbers that arithmetic itself brings: a whole, a hundred, a count to average over, a change of unit. */
export function isConstant({ value, role }: Operand): boolean {
  if (value === 0 || value === 1 || value === 100) return true;
  const converts = Number.isInteger(Math.log10(value)) || [24, 52, 60, 365].includes(value);
  return role !== "+" && (converts || (Number.isInteger(value) && value <= 12));
}
