import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { BrowserDownload, Programs } from "../../core/settings-view.ts";
import { get, send } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Group, TextSetting } from "./draft.tsx";
import { ProbeLine, Tested } from "./test-button.tsx";

const BROWSER_DOWNLOAD = "/api/settings/browser-download";

export function ProgramSettings() {
  const programs = useQuery({ queryKey: ["programs"], queryFn: () => get<Programs>("/api/settings/programs") });
  const { browser, office, sandbox } = programs.data ?? {};
  return (
    <Group
      title="Programs"
      about="Checks open apps in a browser and render decks in LibreOffice. A check that cannot run never passes."
    >
      <ErrorNotice error={programs.error} />
      <Tested name="the browser" subject="browser">
        <TextSetting name="browserPath" placeholder="Look in the usual places" />
      </Tested>
      {browser && <ProbeLine name="Browser" probe={browser} />}
      {browser?.available === false && <BrowserOffer onDone={programs.refetch} />}
      <Tested name="LibreOffice" subject="office">
        <TextSetting name="sofficePath" placeholder="Look in the usual places" />
      </Tested>
      {office && <ProbeLine name="LibreOffice" probe={office} />}
      {sandbox && <ProbeLine name="Sandbox" probe={sandbox} />}
    </Group>
  );
}

function BrowserOffer({ onDone }: { onDone(): unknown }) {
  const offer = useQuery({
    queryKey: ["browser-download"],
    queryFn: async () => {
      const download = await get<BrowserDownload>(BROWSER_DOWNLOAD);
      if (download.state === "done") onDone();
      return download;
    },
    refetchInterval: ({ state }) => state.data?.state === "downloading" && 1000,
  });
  const start = useSingleMutation({
    mutationFn: () => send("POST", BROWSER_DOWNLOAD),
    onSuccess: () => offer.refetch(),
  });
  if (!offer.data) return <ErrorNotice error={offer.error} />;
  const { state, megabytes, message } = offer.data;
  const action = (
    <Button icon={Download} busy={start.isPending || state === "downloading"} onClick={() => start.mutate()}>
      Download, {Math.round(megabytes)} MB
    </Button>
  );
  return (
    <Notice tone={state === "failed" ? "bad" : "quiet"} action={action}>
      {message ?? "Handover can download a browser into its data folder."}
    </Notice>
  );
}
