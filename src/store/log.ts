import { createRequire } from "node:module";
import type { Logger, LoggerOptions } from "pino";
import { messageOf } from "../core/errors.ts";
import { LogOutput } from "../core/log-output.ts";
import type { Settings } from "../core/settings.ts";

const CAUSES_SHOWN = 4;

type Fields = { err?: unknown; projectId?: string; runId?: string; attemptId?: string; [name: string]: unknown };
type Level = "debug" | "info" | "warn" | "error";

/** For whoever runs Handover, and for failures that no caller hears of. What a user should see goes into the trace. */
export type Log = Record<Level, (fields: Fields, message: string) => void> & {
  /** A log that adds these fields to each line. */
  child(fields: Fields): Log;
  /** For `.catch(log.failure("The copy could not be removed"))`. */
  failure(message: string, fields?: Fields): (err: unknown) => void;
  output: LogOutput;
};

/** Only these fields, since a library's error may carry a whole request with its prompt and headers. */
function describeError(error: unknown, depth = 0): { type: string; message: string; stack: string } {
  const { name = typeof error, stack = "", cause, code }: Partial<NodeJS.ErrnoException> = Object(error);
  const beneath = cause !== undefined && depth < CAUSES_SHOWN && { cause: describeError(cause, depth + 1) };
  return { type: name, message: messageOf(error), ...(code && { code }), stack, ...beneath };
}

export const LOG_FORMAT = {
  timestamp: () => `,"time":"${new Date().toISOString()}"`,
  formatters: { level: (level) => ({ level }) },
  serializers: { err: (error: unknown) => describeError(error) },
} satisfies LoggerOptions;

export function createLog({ log: output = new LogOutput("silent", () => {}) }: Pick<Settings, "log">): Log {
  let logger: Logger | undefined;
  // Loaded with the first line, because most commands never write one.
  const pino = () => {
    logger ??= createRequire(import.meta.url)("pino")({ ...LOG_FORMAT, level: output.level }, output) as Logger;
    return logger;
  };
  function logWith(known: Fields): Log {
    const at = (level: Level) => (fields: Fields, message: string) => pino()[level]({ ...known, ...fields }, message);
    return {
      debug: at("debug"),
      info: at("info"),
      warn: at("warn"),
      error: at("error"),
      child: (fields) => logWith({ ...known, ...fields }),
      failure: (message, fields) => (err) => at("error")({ ...fields, err }, message),
      output,
    };
  }
  return logWith({});
}
