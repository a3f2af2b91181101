/** A model wrote the README and the user will paste these into a shell, so only commands of a known shape are taken. */
const MANAGER = "(?:npm|pnpm|yarn|bun)";
const START = new RegExp(
  `^(?:(?:PORT|DATA_DIR|NODE_ENV)=[\\w./-]+ )*(?:${MANAGER} (?:run )?(?:dev|start|serve|preview)(?::[\\w-]+)?|node \\w[\\w./-]*)$`,
);
const INSTALL = new RegExp(`^(?:${MANAGER} (?:install|i|ci)|yarn)$`);
const BUILD = new RegExp(`^${MANAGER} (?:run )?build$`);

export const README = /^readme(\.(md|markdown|txt))?$/i;

/** The README's first start command, after the install and the build that it needs. Null when it gives none. */
export function stepsInReadme(readme: string, { needsInstall }: { needsInstall: boolean }): string[] | null {
  const commands = readme
    .split(/\r?\n|`+|&&/)
    .map((line) =>
      line
        .replace(/\s#.*/, "")
        .replace(/^\s*\$/, "")
        .trim(),
    )
    .filter((line) => [START, INSTALL, BUILD].some((shape) => shape.test(line)));
  const position = commands.findIndex((command) => START.test(command));
  const start = commands[position];
  if (!start) return null;
  const manager = new RegExp(`\\b${MANAGER}(?= )`).exec(start)?.[0] ?? "npm";
  const install = commands.find((command) => INSTALL.test(command) && command.startsWith(manager));
  const build = /\bdev\b/.test(start) ? undefined : commands.slice(0, position).findLast((each) => BUILD.test(each));
  return [...(needsInstall ? [install ?? `${manager} install`] : []), ...(build ? [build] : []), start];
}

/** The way into an app's folder, whose name a model chose. The project's root needs none. */
export function stepInto(folder: string): string[] {
  if (folder === "" || folder === ".") return [];
  return [`cd ${/^\w[\w./-]*$/.test(folder) ? folder : `'./${folder.replaceAll("'", `'\\''`)}'`}`];
}
