import { asksInWords } from "../../core/ask.ts";
import { headlineOf, type Report, testedInWords, waivedIn } from "../../core/report.ts";
import { plain } from "./markdown-text.ts";

const bullets = (lines: string[], otherwise: string) => lines.map((line) => `- ${line}`).join("\n") || otherwise;

/** `addressOf` says where a screenshot lies as seen from the report, or null when it does not come along. */
export function reportInMarkdown(report: Report, addressOf: (record: string) => string | null): string {
  const { built, runIt, tested, missing, asks = [], screenshots } = report;
  const pictures = screenshots.flatMap(({ label, record }) => {
    const address = addressOf(record);
    return address ? `![${plain(label)}](${encodeURI(address)})` : [];
  });
  const tasks = built.tasks.map(({ title, role, done, summary }) => {
    const heading = `**${plain(title)}** (${plain(role)}${done ? "" : ", not completed"})`;
    return summary ? `${heading}, in the agent's own words: ${plain(summary)}` : heading;
  });
  const files = built.files.map(({ path, change }) => `${plain(path)} (${change})`);
  const commands = runIt?.length ? runIt.map((line) => `    ${line}`).join("\n") : "No start command is known.";
  const tests = tested ? `${plain(tested.command)} ${testedInWords(tested)}, at ${tested.at}.` : "No tests were run.";
  const lacking = ["## Missing", bullets(missing.map(plain), "Nothing.")];
  const waived = waivedIn(report).map((text) => `Waived: ${plain(text)}`);
  const blocks = [
    `# Report: ${plain(report.title)}`,
    `**${headlineOf(report)}.** ${asks.length > 0 ? `${asksInWords(asks)}. ` : ""}Revision ${report.revision}, run ${plain(report.runId)}, ${report.endedAt}.`,
    ...(missing.length > 0 ? lacking : []),
    ...(waived.length > 0 ? ["## Accepted without", bullets(waived, "")] : []),
    ...["## Built", bullets(tasks, "No task was completed."), "### Changed files", bullets(files, "None.")],
    ...(runIt ? ["## Run it", commands, "## Tested", tests] : []),
    ...(missing.length === 0 ? lacking : []),
    ...(pictures.length > 0 ? ["## Screenshots", ...pictures] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
