import "./citations.css";
import { useState } from "react";
import type { SourceNames } from "../../core/source-names.ts";
import type { Place } from "../client/addresses.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { SourcePlace } from "./source-place.tsx";
import { StoredText } from "./stored-text.tsx";

/** `claim` is the citing sentence, by which the studio finds the passage. It is empty for a source opened by itself. */
export type Citation = { addresses: string[]; claim: string };

type Props = { place: Place; names: SourceNames; citation: Citation; onClose(): void };

export function PassageDialog({ place, names, citation: { addresses, claim }, onClose }: Props) {
  const [address = "", setAddress] = useState(addresses[0]);
  return (
    <Dialog
      shape="side"
      title={names.title(address)}
      description={<SourcePlace address={address} names={names} />}
      onClose={onClose}
    >
      {claim && (
        <div className="claim">
          <p className="eyebrow">The document says</p>
          <p>{claim}</p>
        </div>
      )}
      {addresses.length > 1 && (
        <fieldset className="row wrap cited-places" aria-label="Cited places">
          {addresses.map((each) => (
            <Button key={each} aria-pressed={each === address} onClick={() => setAddress(each)}>
              {nameAmong(each, addresses, names)}
            </Button>
          ))}
        </fieldset>
      )}
      <StoredText key={address} place={place} address={address} claim={claim} />
    </Dialog>
  );
}

/** Two sentences of one page have the same name. */
function nameAmong(address: string, addresses: string[], names: SourceNames): string {
  const name = names.name(address);
  const alike = addresses.filter((other) => names.name(other) === name);
  return alike.length > 1 ? `${name} (${alike.indexOf(address) + 1})` : name;
}
