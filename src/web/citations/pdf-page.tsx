import { useQuery } from "@tanstack/react-query";
import type { CSSProperties } from "react";
import type { Box, CitedPage } from "../../core/ledger.ts";
import { get } from "../client/http.ts";
import { reveal, Scroller } from "../ui/scroller.tsx";

export function styleOf({ left, top, width, height }: Box): CSSProperties {
  const percent = (share: number) => `${share * 100}%`;
  return { left: percent(left), top: percent(top), width: percent(width), height: percent(height) };
}

/** The passage on its page. The stored text stands beside it, so a page that cannot be drawn is simply not shown. */
export function PdfPage({ url }: { url: string }) {
  const { data } = useQuery({
    queryKey: ["page", url],
    queryFn: () => get<CitedPage | null>(url),
    staleTime: Infinity,
  });
  if (!data) return null;
  return (
    <Scroller className="pdf-page" label={`Page ${data.page}`}>
      <div>
        <img
          src={data.picture}
          alt={`Page ${data.page}, with the passage highlighted`}
          onLoad={({ currentTarget }) => reveal(currentTarget.nextElementSibling)}
        />
        {data.boxes.map((box) => (
          <span key={`${box.top} ${box.left}`} style={styleOf(box)} />
        ))}
      </div>
    </Scroller>
  );
}
