import type { Ask } from "../../core/ask.ts";
import { verifyHandOver } from "../../studio/verify.ts";
import { type JudgeFlags, judge } from "../judge.ts";
import type { Terminal } from "../terminal.ts";
import { reportedAskLines } from "../views/asks.ts";

export default async function verify(terminal: Terminal, handOver: string, flags: JudgeFlags) {
  let asks: Ask[] = [];
  const status = await judge(terminal, flags, (tools) =>
    verifyHandOver(handOver, tools, (receipt) => {
      asks = receipt.asks;
    }),
  );
  terminal.say(asks, reportedAskLines);
  return status;
}
