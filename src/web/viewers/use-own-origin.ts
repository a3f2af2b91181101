import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { PREVIEW_PING } from "../../core/preview.ts";
import { sessionQuery } from "../client/queries.ts";
import { moveStudioTo } from "../ui/move-studio.ts";

const TIMEOUT_MS = 5000;

/**
 * Whether this browser reaches a preview's own host; undefined until that is known.
 * Framed by 127.0.0.1 the app would be a third party, whose cookies and storage browsers hold back,
 * so the page first moves to the studio's name among the previews' hosts.
 */
export function useOwnOrigin(url: string | null | undefined): boolean | undefined {
  const { studioUrl, id } = useQuery(sessionQuery).data ?? {};
  const { data: reached } = useQuery({
    queryKey: ["own-origin", url],
    queryFn: () => (url ? answersAt(url) : false),
    enabled: url !== undefined,
    staleTime: ({ state }) => (state.data ? Infinity : 0),
    refetchOnWindowFocus: false,
  });
  const moveTo = reached ? studioUrl : null;
  useEffect(() => {
    if (moveTo) moveStudioTo(moveTo, id);
  }, [moveTo, id]);
  return moveTo ? undefined : reached;
}

/** A provider's catch-all page answers for any name, but not with the preview's label. */
async function answersAt(url: string): Promise<boolean> {
  const ping = new URL(PREVIEW_PING, url);
  const answer = await fetch(ping, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  return (await answer?.text()) === ping.hostname.split(".")[0];
}
