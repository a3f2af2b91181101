import {
  AppWindow,
  Braces,
  File,
  FileCode,
  FileText,
  Film,
  Image,
  type LucideIcon,
  Music,
  Presentation,
  Table,
} from "lucide-react";
import type { Generator } from "../../core/library.ts";
import type { OutputKind } from "../../core/output.ts";
import { isAppKind } from "../../core/output-kind.ts";

type KindLook = { name: string; icon: LucideIcon };

const KINDS: Record<OutputKind, KindLook> = {
  markdown: { name: "Document", icon: FileText },
  docx: { name: "Word document", icon: FileText },
  pdf: { name: "PDF", icon: FileText },
  pptx: { name: "Slide deck", icon: Presentation },
  xlsx: { name: "Spreadsheet", icon: Table },
  image: { name: "Image", icon: Image },
  audio: { name: "Audio", icon: Music },
  video: { name: "Video", icon: Film },
  html: { name: "Web page", icon: AppWindow },
  data: { name: "Data", icon: Braces },
  code: { name: "Code", icon: FileCode },
  text: { name: "Text", icon: FileText },
  file: { name: "File", icon: File },
  "react-app": { name: "Web app", icon: AppWindow },
  "fullstack-app": { name: "Full-stack app", icon: AppWindow },
};

export function lookOfKind(kind = "file"): KindLook {
  return KINDS[kind as OutputKind] ?? KINDS.file;
}

export function lookOfGenerator({ steps }: Generator): KindLook {
  return lookOfKind((steps.findLast(({ contract }) => contract) ?? steps.at(-1))?.outputKind);
}

export function isApp({ kind }: { kind: OutputKind }): boolean {
  return isAppKind(kind);
}
