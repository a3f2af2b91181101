import { type Command, Option } from "commander";
import type { Handler } from "./invoke.ts";
import { dollars, nameAndValue, once, repeated, wholeNumber, withOutFlags, withRunFlags } from "./options.ts";

const AUTO_FOR_CHECKS = "run an app's commands without asking where there is no sandbox";

export function addCommands(program: Command): void {
  const add = (usage: string, summary: string, load: () => Promise<{ default: Handler }>) =>
    program
      .command(usage)
      .description(summary)
      .option("--json", "print one JSON value; progress goes to standard error")
      .action(async (...args) => (await import("./invoke.ts")).invoke(load, args));

  program.commandsGroup("Make:");
  const run = add(
    "run <brief>",
    "Make what a brief asks for (- reads standard input)",
    () => import("./commands/run.ts"),
  )
    .option("--generator <id|file>", "follow a generator's plan")
    .option("--input <name=value>", "an input of the generator (repeatable)", nameAndValue)
    .option("--edit <file>", "a Word, PowerPoint or Excel file to change; the work is done on a copy", once)
    .option("--attach <file>", "a file to work from (repeatable)", repeated)
    .option(
      "--template <file|theme>",
      "for decks a .pptx, a .potx or a built-in theme; for documents a .docx or .dotx (one of each)",
      repeated,
    )
    .option("--brand <name>", "a brand of the Library, or none (default: the default brand)")
    .option("--contract <file>", "what the result must meet")
    .option("--title <text>", "the project's title")
    .option("--no-vision-review", "accept a deck that no model has looked at");
  withRunFlags(run);
  withRunFlags(add("revise <id> <text>", "Ask for a change", () => import("./commands/revise.ts"))).option(
    "--attach <file>",
    "a further file to work from (repeatable)",
    repeated,
  );
  withRunFlags(
    add(
      "refresh <id>",
      "Bring it up to date with new versions of its attachments",
      () => import("./commands/refresh.ts"),
    )
      .requiredOption("--attach <file>", "a new version (repeatable)", repeated)
      .option(
        "--replaces <name>",
        "the attachment that it replaces, where that is unclear (one for each file)",
        repeated,
      )
      .option("--rename <old=new>", "a sheet, column, row or period that has another name now (repeatable)", repeated),
  );
  withOutFlags(add("demo [name]", "Replay a recorded example; needs no model", () => import("./commands/demo.ts")));
  const to = new Option("--to <format>").makeOptionMandatory();
  // The formats follow from the kinds, which no other command's parsing should wait for.
  program.hook("preSubcommand", async (_, command) => {
    if (command.name() === "convert") to.choices((await import("../studio/convert.ts")).formats());
  });
  add("convert <file>", "Convert a file as agents do", () => import("./commands/convert.ts"))
    .addOption(to)
    .option(
      "--template <file|theme>",
      "for pptx: a .pptx, a .potx or a built-in theme; for docx and pdf: a .docx or .dotx",
    )
    .option("--brand <name>", "set it in a brand of the Library")
    .option("-o, --out <file>", "where to write it (default: beside the file; text is printed)");

  program.commandsGroup("Check:");
  add("check <target>", "Check any document, deck, app folder or URL", () => import("./commands/check.ts"))
    .option("--source <file...>", "look for each of its figures in these files (repeatable)")
    .option("--read", "also have a model place, derive and judge the figures")
    .option("--workbook <file>", "also write its figures and their places as an .xlsx")
    .option("--budget <usd>", "the most that --read may cost, in US dollars", dollars)
    .option("--budget-tokens <count>", "the most that --read may use where the price is unknown", wholeNumber(1))
    .option("--contract <file>", "what it must meet")
    .option("--brief <text>", "take the contract from a brief's own words")
    .option("--template <file|theme>", "the design that a deck must use")
    .option("--allow-host <host>", "an outside host that its pages may load from (repeatable)", repeated)
    .option("--junit <file>", "also write the result as JUnit XML")
    .option("--auto", AUTO_FOR_CHECKS);
  add("verify <dir|zip>", "Check a hand-over against its receipt", () => import("./commands/verify.ts"))
    .option("--junit <file>", "also write the result as JUnit XML")
    .option("--auto", AUTO_FOR_CHECKS);
  add("ledger <id>", "List every figure of a document or deck with its origin", () => import("./commands/ledger.ts"))
    .option("--path <path>", "which file, when the project has several")
    .option("--revision <number>", "another revision than the one that is handed over", wholeNumber(1))
    .option("-o, --out <file>", "write it as an .xlsx workbook");

  program.commandsGroup("Projects:");
  add("list", "List projects, newest first", () => import("./commands/list.ts"))
    .option("--search <text>", "only those whose title or brief has this")
    .option("--limit <count>", "how many", wholeNumber(1, 500), 30)
    .option("--after <cursor>", "go on from an earlier list");
  withOutFlags(add("show <id>", "Show a project's tasks, checks and files", () => import("./commands/show.ts")))
    .option("--revision <number>", "an earlier revision", wholeNumber(1))
    .option("--trace", "with its trace");
  withRunFlags(add("resume <id>", "Run what had not finished", () => import("./commands/resume.ts")));
  withRunFlags(add("recheck <id>", "Run the checks again, with no rewriting", () => import("./commands/recheck.ts")));
  withOutFlags(
    add(
      "waive <id> <check>",
      "Accept a check's findings, or go without an ask; the receipt says so",
      () => import("./commands/waive.ts"),
    ),
  )
    .option("--target <path>", "which deliverable, when several failed it")
    .option("--reason <text>", "why, for the receipt");
  withOutFlags(
    add("settle <id> <path>", "Choose one side of a conflict", () => import("./commands/settle.ts")),
  ).addOption(
    new Option("--keep <side>", "the version at the path, or the one beside it")
      .choices(["current", "other"])
      .makeOptionMandatory(),
  );
  withOutFlags(
    add(
      "changes <id>",
      "List the changes to your own file, or take and drop them",
      () => import("./commands/changes.ts"),
    )
      .option("--drop <id>", "a change, or an ask for all its changes (repeatable)", repeated)
      .option("--take <id>", "the same, to have it again (repeatable)", repeated)
      .option("--path <path>", "which file, when the project changes several")
      .option("--revision <number>", "the revision to list, or that the choice was made on", wholeNumber(1)),
  );
  withRunFlags(
    add(
      "answer <signal> <option>",
      "Answer a question, by an option's text or number",
      () => import("./commands/answer.ts"),
    ),
  );
  add("pause <id>", "Pause a running project", () => import("./commands/pause.ts"));
  add("stop <id>", "Stop a running project", () => import("./commands/stop.ts"));

  program.commandsGroup("Set up:");
  add("serve", "Serve the page and the API", () => import("./commands/serve.ts"))
    .option("--port <number>", "0 takes any free port", wholeNumber(0, 65535), 4700)
    .addOption(new Option("--host [address]", "listen beyond this machine; needs HANDOVER_TOKEN").preset("0.0.0.0"))
    .option("--open", "open the page in a browser");
  add("worker", "Work on the projects of this data folder or database", () => import("./commands/worker.ts"));
  add("mcp", "Serve a coding agent over MCP, on standard input and output", () => import("./commands/mcp.ts")).option(
    "--auto",
    "Full Auto: approve all that the settings do not forbid",
  );
  add(
    "backup <file>",
    "Write the whole data folder to one file; safe while serving",
    () => import("./commands/backup.ts"),
  )
    .option("--restore", "read the file back into an empty data folder")
    .addOption(new Option("--replace", "replace an earlier backup of that name").conflicts("restore"));
  add("move-database", "Copy this data folder's projects into PostgreSQL", () => import("./commands/move-database.ts"));
  add("doctor", "Test the model, search and outside programs", () => import("./commands/doctor.ts")).option(
    "--live",
    "send each model every kind of request that a run makes, for a few cents",
  );
  program.helpCommand("help [command]", "Show a command's flags");
}
