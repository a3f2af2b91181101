import { type Command, InvalidArgumentError, Option } from "commander";
import type { RunOptions } from "../core/requests.ts";

/** The flags of every command that opens a run. */
export type RunFlags = Omit<RunOptions, "mode"> & OutFlags & { auto?: boolean };
export type OutFlags = { out?: string; withPassages?: boolean; withAttachments?: boolean };

export function withRunFlags(command: Command): Command {
  command
    .option("--budget <usd>", "the most it may cost, in US dollars", dollars)
    .option("--budget-tokens <count>", "the most it may use where the price is unknown", wholeNumber(1))
    .addOption(new Option("--quality <level>", "best lifts every task one tier").choices(["standard", "best"]))
    .option("--web", "use the web, also with attachments")
    .option("--no-web", "do not use the web")
    .option("--auto", "Full Auto: approve all that the settings do not forbid");
  return withOutFlags(command);
}

export function withOutFlags(command: Command): Command {
  return command
    .option("--out <dir>", "write the files and the receipt there")
    .addOption(
      new Option("--with-passages", "put the cited passages of your attachments into --out, for verify").conflicts(
        "withAttachments",
      ),
    )
    .option("--with-attachments", "put your whole attachments into --out too");
}

export function runOptionsOf({ budget, budgetTokens, quality, web, auto }: RunFlags): RunOptions {
  return { budget, budgetTokens, quality, web, mode: auto ? "auto" : undefined };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function once(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError(`It can be given only once, and is already ${earlier}.`);
}

export function nameAndValue(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Write it as name=value.");
  return { ...earlier, [name]: Object.hasOwn(earlier, name) ? [earlier[name], value].flat() : value };
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function dollars(text: string): number {
  const amount = Number(text.replace(/^\$/, ""));
  if (Number.isFinite(amount) && amount > 0) return amount;
  throw new InvalidArgumentError("Give an amount above zero, such as 2.50.");
}
