import { excerptsCaveat, type Receipt } from "../../core/receipt.ts";
import { verifyHandOver } from "../../studio/verify.ts";
import { type JudgeFlags, judge } from "../judge.ts";
import type { Terminal } from "../terminal.ts";
import { reportedAskLines } from "../views/asks.ts";
import { oneLine } from "../views/style.ts";

export default async function verify(terminal: Terminal, handOver: string, flags: JudgeFlags) {
  let reported: Pick<Receipt, "asks" | "excerpts"> = { asks: [] };
  const status = await judge(terminal, flags, (tools) =>
    verifyHandOver(handOver, tools, (receipt) => {
      reported = receipt;
    }),
  );
  terminal.say(reported.asks, reportedAskLines);
  if (reported.excerpts?.length) terminal.say(reported.excerpts, (names) => ["", oneLine(excerptsCaveat(names))]);
  return status;
}
