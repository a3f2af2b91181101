import { ImageOff } from "lucide-react";
import { type ComponentProps, lazy, Suspense, use, useState } from "react";
import type { ExtraProps } from "react-markdown";
import { projectApi } from "../../client/addresses.ts";
import { DocumentContext, resolveAddress } from "./document-context.ts";

const Highlighted = lazy(() => import("../highlighted.tsx"));
const Maths = lazy(() => import("./maths.tsx"));
const DrawingFigure = lazy(() => import("./drawing-figure.tsx"));
const Chart = lazy(() => import("./chart.tsx"));

/** Only the project's own pictures are loaded: the address of any other could carry the document's words away. */
export function Picture({ src = "", alt = "" }: ComponentProps<"img">) {
  const place = use(DocumentContext);
  const [broken, setBroken] = useState<string>();
  const isOwn = /^attachment:/i.test(src) || resolveAddress(place.path, src) !== null;
  const own = isOwn && projectApi(place.id, "/picture", { address: src, path: place.path, revision: place.revision });
  const source = src.startsWith("data:image/") ? src : own;
  if (source && broken !== source) return <img src={source} alt={alt} onError={() => setBroken(source)} />;
  return (
    <span className="chip" title={src}>
      <ImageOff />
      {alt || "A picture"}: {source ? "not found in the project" : "outside the project, so not loaded"}
    </span>
  );
}

export function CodeBlock({ node, children: _children, ...rest }: ComponentProps<"pre"> & ExtraProps) {
  const element = node?.children.find((child) => child.type === "element");
  const code = element?.children.find((child) => child.type === "text")?.value ?? "";
  const language = String(element?.properties.className ?? "")
    .replace("language-", "")
    .toLowerCase();
  if (language === "chart") {
    return (
      <figure {...rest}>
        <Suspense>
          <Chart text={code} untitled={Boolean(element?.properties.dataTitleInCaption)} />
        </Suspense>
      </figure>
    );
  }
  return (
    <pre {...rest} dir="ltr">
      <Suspense fallback={code}>{language ? <Highlighted code={code} language={language} /> : code}</Suspense>
    </pre>
  );
}

/** The library is loaded only for a document that has mathematics. Until then, the TeX is shown. */
export function Equation({ node }: ExtraProps) {
  const { tex, display, written } = node?.properties ?? {};
  return (
    <Suspense fallback={String(written)}>
      <Maths tex={String(tex)} display={display === "block"} written={String(written)} />
    </Suspense>
  );
}

/** A component, as `showComponents` leaves it. */
export function Figure({ node, children }: ComponentProps<"figure"> & ExtraProps) {
  const { dataBlock, dataLine, dataLastLine } = node?.properties ?? {};
  return (
    <figure data-line={dataLine} data-last-line={dataLastLine}>
      <Suspense fallback={children}>
        <DrawingFigure block={String(dataBlock)}>{children}</DrawingFigure>
      </Suspense>
    </figure>
  );
}

export function Table({ children }: ComponentProps<"table">) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, so the keyboard must reach it
    <div className="table" tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
