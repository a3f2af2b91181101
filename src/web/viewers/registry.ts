import { type ComponentType, lazy } from "react";
import type { Output, OutputKind } from "../../core/output.ts";
import { extensionOf } from "../../core/paths.ts";
import type { ViewerProps } from "./viewer-props.ts";

const markdown = lazy(() => import("./markdown-viewer.tsx"));
const code = lazy(() => import("./code-viewer.tsx"));
const office = lazy(() => import("./office-viewer.tsx"));
const media = lazy(() => import("./media-viewer.tsx"));
const frame = lazy(() => import("./frame-viewer.tsx"));
const deck = lazy(() => import("./deck-viewer.tsx"));
const app = lazy(() => import("./app-viewer.tsx"));

const VIEWERS: Record<OutputKind, ComponentType<ViewerProps> | null> = {
  markdown,
  text: code,
  code,
  data: code,
  docx: office,
  xlsx: office,
  image: media,
  audio: media,
  video: media,
  pdf: frame,
  html: frame,
  pptx: deck,
  "react-app": app,
  "fullstack-app": app,
  file: null,
};

/** Null for a file that can only be downloaded. */
export function viewerFor({ kind, path }: Output): ComponentType<ViewerProps> | null {
  return ["csv", "tsv"].includes(extensionOf(path)) ? office : VIEWERS[kind];
}
