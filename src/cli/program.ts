import { Command, CommanderError } from "commander";
import { productVersion } from "../studio/version.ts";
import { addCommands } from "./commands.ts";
import { EXIT } from "./exit-status.ts";

const EXAMPLES = `
Examples:
  handover demo
  handover run "Write a 1200-word blog post on code review." --out post/
  handover check post/post.md --brief "1200 words"

Exit status: 0 done or accepted, 1 if not, 2 wrong usage or set-up.`;

/** Nothing but the parser is loaded until a command runs, so that `--help` answers at once. */
export async function runProgram(argv: string[]): Promise<void> {
  const program = new Command("handover")
    .description("Turns a brief into a document, a deck or an app, and hands it over with proof.")
    .version(productVersion())
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/\[options] ?/, "")}` })
    .showHelpAfterError("  fix: See `handover --help`, or `handover <command> --help`.")
    .addHelpText("after", EXAMPLES)
    .exitOverride();
  addCommands(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
    if (error.exitCode !== 0 && argv.includes("--json")) {
      const problem = error.message.replace(/^error: /, "");
      console.log(JSON.stringify({ code: "usage", problem, fix: "See `handover --help`." }));
    }
  }
}
