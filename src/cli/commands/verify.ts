import { verifyHandOver } from "../../studio/verify.ts";
import { type JudgeFlags, judge } from "../judge.ts";
import type { Terminal } from "../terminal.ts";

export default function verify(terminal: Terminal, handOver: string, flags: JudgeFlags) {
  return judge(terminal, flags, (tools) => verifyHandOver(handOver, tools));
}
