import { basename, dirname } from "node:path";
import type { Ask } from "../../core/ask.ts";
import { RECEIPT_FILE, ReceiptSchema } from "../../core/receipt.ts";
import { Folder } from "../../store/folder.ts";
import { verifyHandOver } from "../../studio/verify.ts";
import { type JudgeFlags, judge } from "../judge.ts";
import type { Terminal } from "../terminal.ts";
import { reportedAskLines } from "../views/asks.ts";

export default async function verify(terminal: Terminal, handOver: string, flags: JudgeFlags) {
  const status = await judge(terminal, flags, (tools) => verifyHandOver(handOver, tools));
  terminal.say(await asksAtHand(handOver), reportedAskLines);
  return status;
}

/** Those of a receipt that has just been verified and lies on the disk. A zip is not unpacked again for them. */
async function asksAtHand(handOver: string): Promise<Ask[]> {
  const folder = new Folder(basename(handOver) === RECEIPT_FILE ? dirname(handOver) : handOver);
  const text = await folder.readText(RECEIPT_FILE).catch(() => null);
  return text === null ? [] : ReceiptSchema.shape.asks.parse(JSON.parse(text).asks);
}
