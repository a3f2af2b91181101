import type { OutputKind } from "./output.ts";
import { extensionOf, isInside } from "./paths.ts";

const EXTENSIONS: Partial<Record<OutputKind, string>> = {
  markdown: "md markdown mdx",
  docx: "docx docm",
  pdf: "pdf",
  pptx: "pptx pptm",
  xlsx: "xlsx xlsm",
  image: "png jpg jpeg gif webp avif svg ico",
  audio: "mp3 wav ogg m4a flac",
  video: "mp4 webm mov",
  html: "html htm",
  data: "json jsonl csv tsv yaml yml toml xml",
  code: "js jsx mjs cjs ts tsx mts css scss vue svelte py rb go rs java kt swift c h cpp cs php sh sql",
  text: "txt",
};

/** Null for an extension that says nothing: such a file is "text" or "file", by its bytes. */
export function outputKindOf(path: string): OutputKind | null {
  const extension = extensionOf(path);
  const kinds = Object.keys(EXTENSIONS) as OutputKind[];
  return kinds.find((kind) => EXTENSIONS[kind]?.split(" ").includes(extension)) ?? null;
}

export function isAppKind(kind: OutputKind | undefined): boolean {
  return kind === "react-app" || kind === "fullstack-app";
}

export function isTextKind(kind: OutputKind | null): boolean {
  return kind === "markdown" || kind === "text" || kind === "html" || kind === "data" || kind === "code";
}

export function isResearchNote(path: string): boolean {
  return isInside(path, "research");
}
