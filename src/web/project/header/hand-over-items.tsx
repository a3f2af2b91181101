import { Package, Paperclip, TextQuote } from "lucide-react";
import type { Project } from "../../../core/project.ts";
import { handOverUrl } from "../../client/addresses.ts";
import { download } from "../../client/download.ts";
import { type Offer, offerInWords } from "../../client/offers.ts";
import { MenuItem, MenuLabel, MenuSeparator } from "../../ui/menu.tsx";

const SHARES = [
  { share: false, icon: Package, label: "Without attachments", hint: "What is cited from them cannot be verified" },
  { share: "cited", icon: TextQuote, label: "With cited passages", hint: "Only the cited cells and sentences" },
  { share: true, icon: Paperclip, label: "With whole attachments", hint: "Everything that you attached" },
] as const;

/** The ways to download one revision with its receipt. */
export function HandOverItems({ project, offer }: { project: Project; offer: Offer }) {
  const isOnlyOne = offer.accepted && offer.revision === project.revision;
  const title = `Download ${isOnlyOne ? "files and receipt" : offerInWords(offer)}`;
  if (project.attachments.length === 0) {
    return (
      <>
        <MenuItem icon={Package} onSelect={() => download(handOverUrl(offer))}>
          {title}
        </MenuItem>
        {(project.template || project.wordTemplate) && (
          <MenuItem icon={Paperclip} onSelect={() => download(handOverUrl(offer, true))}>
            Download {!isOnlyOne && `revision ${offer.revision} `}with my attachments
          </MenuItem>
        )}
      </>
    );
  }
  return (
    <>
      <MenuLabel>{title}</MenuLabel>
      {SHARES.map(({ share, icon, label, hint }) => (
        <MenuItem key={label} icon={icon} onSelect={() => download(handOverUrl(offer, share))}>
          <span>
            {label}
            <small className="menu-hint">{hint}</small>
          </span>
        </MenuItem>
      ))}
      <MenuSeparator />
    </>
  );
}
