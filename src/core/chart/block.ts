import { withoutNoteMarks } from "../note-marks.ts";
import { listOf } from "../words.ts";
import { badChart } from "./model.ts";

/** The lines of a `chart` block: `name: value` settings, and the rows of its table. */
export class ChartBlock {
  readonly rows: string[][] = [];
  readonly #settings = new Map<string, string[]>();

  constructor(text: string, shown: (label: string) => string) {
    for (const line of withoutNoteMarks(text).split("\n")) {
      const [, name, value = ""] = /^(\w+)\s*[:：]\s*(.*)$/.exec(line.trim()) ?? [];
      if (name) this.#add(name.toLowerCase(), value.replace(/^(["'])(.*)\1$/, "$2"));
      else if (!/^[-:|\s]+$/.test(line) && line.includes("|")) this.rows.push(cellsOf(line.trim()).map(shown));
    }
  }

  #add(name: string, value: string): void {
    if (value && !this.#settings.get(name)?.push(value)) this.#settings.set(name, [value]);
  }

  all(name: string): string[] {
    return this.#settings.get(name) ?? [];
  }

  one(name: string): string {
    return this.all(name).at(-1) ?? "";
  }

  /** `aliases` are other words that people write for the choices. */
  choice<Choice extends string>(
    name: string,
    choices: readonly Choice[],
    aliases: Record<string, NoInfer<Choice>> = {},
  ): Choice | undefined {
    const written = this.one(name).toLowerCase();
    if (!written) return undefined;
    const found = Object.hasOwn(aliases, written) ? aliases[written] : choices.find((each) => each === written);
    if (found) return found;
    const problem = name === "type" ? `has the type "${written}"` : `has "${written}" under \`${name}:\``;
    throw badChart(problem, `Use ${listOf(choices, "disjunction")}.`);
  }
}

function cellsOf(line: string): string[] {
  const cells = line.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  return cells.map((cell) => cell.replaceAll("\\|", "|").replaceAll("**", "").trim());
}
