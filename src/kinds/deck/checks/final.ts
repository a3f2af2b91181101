import type { Finding } from "../../../core/check.ts";
import { withExtension } from "../../../core/paths.ts";
import type { FileHashes } from "../../../core/snapshot.ts";
import { listOf } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { type Package, ROOT } from "../../../formats/ooxml/package.ts";
import { child } from "../../../formats/ooxml/xml.ts";
import { type Build, changedInputs, DEBUG_MARK } from "../builds.ts";

type Delivery = { path: string; files: FileHashes; build: Build | undefined };

export const isFinal = defineCheck<Delivery>({
  id: "deck.final",
  claim: "The deck is a final build of its Markdown as it stands",
  inspect({ path, files, build }) {
    const source = build?.inputs[0]?.path ?? withExtension(path, "md");
    const fix = `Call deck.build with { "source": "${source}", "purpose": "final" }.`;
    const failure = (problem: string): Finding[] => [{ at: { path }, problem, fix }];
    if (!files.has(path)) return failure(`There is no deck at ${path}.`);
    if (!build) return failure(`${path} was not made by deck.build, or has been changed since.`);
    if (build.purpose === "debug") return failure(`${path} is a debug build, which is only for looking at.`);
    const changed = changedInputs(build, files);
    if (changed.length > 0) return failure(`${listOf(changed)} changed after ${path} was built.`);
    return { findings: [], measured: `built in revision ${build.revision}` };
  },
});

export const saysItsSource = defineCheck<Delivery>({
  id: "deck.read-back",
  claim: "Read back, it has the words and figures of its Markdown",
  applies: ({ build }) => build?.differences !== undefined,
  inspect: ({ build }) => build?.differences ?? [],
});

/** For a lone file, which has no record of its build. */
export const isNotDebug = defineCheck<{ path: string; deck: Package }>({
  id: "deck.final",
  claim: "The deck is not a debug build",
  applies: ({ deck }) =>
    deck
      .related(ROOT, "core-properties")
      .some((part) => deck.has(part) && child(deck.xml(part), "contentStatus")?.textContent === DEBUG_MARK),
  inspect: ({ path }) => [
    { at: { path }, problem: `${path} is a debug build, which is only for looking at.`, fix: "Use the final deck." },
  ],
});
