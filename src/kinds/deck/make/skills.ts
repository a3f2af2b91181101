import { z } from "zod";
import { defineSkill, type SkillContext } from "../../../agent/skill.ts";
import { HandoverError } from "../../../core/errors.ts";
import { describeBounds } from "../../../core/length.ts";
import { extensionOf, ProjectPathSchema, withExtension } from "../../../core/paths.ts";
import { plural } from "../../../core/words.ts";
import { type DeckContract, isDeckContract } from "../spec/contract.ts";

const MOST_PICTURES = 8;

const build = defineSkill({
  id: "deck.build",
  description:
    'Builds a deck\'s Markdown into a .pptx of the same name, and reports its slides and any text that does not fit. Only purpose "final" can be handed over.',
  input: z.object({
    source: ProjectPathSchema.describe("The path of the Markdown file, such as deck.md"),
    purpose: z.enum(["debug", "final"]).default("debug"),
  }),
  async run({ source, purpose }, context) {
    if (!["md", "markdown"].includes(extensionOf(source))) {
      const fix = "Write the deck to a .md file, and give that file's path as `source`.";
      throw new HandoverError({ code: "not-markdown", problem: `${source} is not a Markdown file.`, fix });
    }
    const contract = contractFor(source, context);
    if (purpose === "final" && !contract) {
      const fix = 'Build it with purpose "debug" to look at it.';
      throw new HandoverError({
        code: "no-deck-task",
        kind: "forbidden",
        problem: "No task of this run is waiting for a final deck.",
        fix,
      });
    }
    const { buildInProject } = await import("./build-in-project.ts");
    const { path, titles, forms, problems, differences, remarks, advice } = await buildInProject(context, {
      source,
      purpose,
      mostSlides: contract?.slides?.max,
    });
    const faults = [
      ...[...problems, ...differences].map(({ problem, fix }) => `${problem} ${fix}`),
      ...breaches(contract, path, titles.length),
    ];
    const summary = `Built ${path} (${purpose}, ${plural(titles.length, "slide")})`;
    const next =
      purpose === "debug"
        ? 'A debug file is never handed over. Finish by building with purpose "final".'
        : "It will be checked when you finish.";
    const slides = titles.map((title, index) => `${index + 1}. ${title} (${forms[index]})`);
    const lines = [`${summary}.${problems.length === 0 ? " All text fits." : ""}`, ...slides, ...remarks, ...advice];
    const text = [...lines, ...(faults.length > 0 ? ["Mend these, then build again:", ...faults] : [next])].join("\n");
    return { text, summary, failed: faults.length > 0 };
  },
});

const look = defineSkill({
  id: "deck.look",
  description: `Shows pictures of a built deck's slides, up to ${MOST_PICTURES} at a time.`,
  input: z.object({
    path: ProjectPathSchema.describe("The .pptx file"),
    slides: z
      .array(z.int().positive())
      .max(MOST_PICTURES)
      .optional()
      .describe("Slide numbers; the first ones if left out"),
  }),
  async run({ path: given, slides }, context) {
    const path = extensionOf(given) === "pptx" ? given : withExtension(given, "pptx");
    const { viewDeck } = await import("../../../host/view-deck.ts");
    const view = await viewDeck(await context.workspace.read(path), path, context);
    const shown = view.slides
      .filter(({ number }) => !slides?.length || slides.includes(number))
      .slice(0, MOST_PICTURES);
    const images = await Promise.all(
      shown.map(async ({ picture }) => ({ data: await context.records.read(picture), mediaType: "image/png" })),
    );
    return {
      text: [
        `${path} has ${plural(view.slides.length, "slide")}. Shown:`,
        ...shown.map(({ number, title }) => `${number}. ${title}`),
      ].join("\n"),
      summary: `Looked at ${plural(shown.length, "slide")} of ${path}`,
      images,
      failed: shown.length === 0,
    };
  },
});

export const deckSkills = [build, look];

/** The pending contract that names this deck, or else the task's own, or else any other. */
function contractFor(source: string, { contract, pendingContracts }: SkillContext): DeckContract | undefined {
  const decks = [contract, ...pendingContracts].filter(isDeckContract);
  return decks.find(({ path }) => path && withExtension(path, "") === withExtension(source, "")) ?? decks[0];
}

function breaches(contract: DeckContract | undefined, path: string, count: number): string[] {
  const { min = 0, max = Infinity } = contract?.slides ?? {};
  const expected = withExtension(contract?.path ?? path, "pptx");
  return [
    ...(count < min || count > max
      ? [`The contract's number of slides is ${describeBounds(contract?.slides ?? {})}, and this deck has ${count}.`]
      : []),
    ...(expected === path
      ? []
      : [`The contract asks for ${expected}, so the source must be ${withExtension(expected, "md")}.`]),
  ];
}
