import { HandoverError } from "../../../core/errors.ts";

const MOST_TOLD = 20;

export function fault(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "invalid-workbook", problem, fix });
}

/** Gathers what is wrong with a source, so that its writer hears of all of it at once. */
export class Faults {
  readonly #path: string;
  readonly #told = new Map<string, { line: number; fix: string }>();

  constructor(path: string) {
    this.#path = path;
  }

  add(line: number, { problem, fix }: { problem: string; fix: string }): void {
    this.#told.set(`Line ${line}: ${problem}`, { line, fix });
  }

  /** What `read` gives, or undefined if it finds a fault. */
  at<Value>(line: number, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof HandoverError)) throw error;
      this.add(line, error);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.#told.size === 0) return;
    const all = [...this.#told].sort(([, one], [, other]) => one.line - other.line);
    const lines = all
      .slice(0, MOST_TOLD)
      .map(([problem, { fix }], at) => (all[at - 1]?.[1].fix === fix ? problem : `${problem} ${fix}`));
    const more = all.length > MOST_TOLD ? [`There are ${all.length - MOST_TOLD} more.`] : [];
    throw fault(
      [`${this.#path} cannot be built.`, ...lines, ...more].join("\n"),
      "Mend those lines, then build again.",
    );
  }
}
