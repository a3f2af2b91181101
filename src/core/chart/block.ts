import { HandoverError } from "../errors.ts";
import { withoutNoteMarks } from "../note-marks.ts";
import { listOf, truncate } from "../words.ts";
import { badChart } from "./model.ts";

const SETTINGS = "type title unit source highlight note target sort stacked line totals format labels".split(" ");

/** The lines of a `chart` block: `name: value` settings, and the rows of its table. */
export class ChartBlock {
  readonly rows: string[][] = [];
  /** Why each setting that is not followed could not be. */
  readonly remarks: string[] = [];
  readonly #settings = new Map<string, string[]>();

  constructor(text: string, shown: (label: string) => string) {
    for (const line of withoutNoteMarks(text).split("\n")) {
      const [, name, value = ""] = /^(\w+)\s*[:：]\s*(.*)$/.exec(line.trim()) ?? [];
      if (name) this.#add(name.toLowerCase(), value.replace(/^(["'])(.*)\1$/, "$2"));
      else if (!/^[-:|\s]+$/.test(line) && line.includes("|")) this.rows.push(cellsOf(line.trim()).map(shown));
    }
  }

  #add(name: string, value: string): void {
    if (!SETTINGS.includes(name))
      this.#remark(badChart(`has "${truncate(`${name}: ${value}`, 80)}"`, `The settings are ${listOf(SETTINGS)}.`));
    else if (value && !this.#settings.get(name)?.push(value)) this.#settings.set(name, [value]);
  }

  #remark({ problem, fix }: HandoverError, outcome = "It is drawn without that."): void {
    this.remarks.push(`${problem} ${outcome} ${fix}`);
  }

  /** The figures are right without their emphasis, so a setting that cannot be followed only earns a remark. */
  attempt<Value>(read: () => Value, outcome?: string): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof HandoverError)) throw error;
      this.#remark(error, outcome);
      return undefined;
    }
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
