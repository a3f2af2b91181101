import { Signature } from "lucide-react";
import { useState } from "react";
import type { Ask } from "../../../core/ask.ts";
import { useAction } from "../../client/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/dialog.tsx";
import { TextArea } from "../../ui/fields.tsx";

type Props = { projectId: string; ask: Ask };

export function AcceptWithout({ describedBy, ...props }: Props & { describedBy: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={Signature} aria-describedby={describedBy} onClick={() => setAsking(true)}>
        Accept without it
      </Button>
      {asking && <WaiverDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

function WaiverDialog({ projectId, ask, onClose }: Props & { onClose(): void }) {
  const waive = useAction(projectId, "/waivers", { inline: true, onDone: onClose });
  return (
    <FormDialog
      title="Accept the work without this?"
      description={`“${ask.text}” will no longer hold the work back, in this revision or in later ones. The receipt will say that you waived it.`}
      action="Accept"
      state={waive}
      onClose={onClose}
      onSubmit={(form) => waive.mutate({ check: ask.id, reason: form.get("reason") || undefined })}
    >
      <TextArea label="Your reason, for the receipt (optional)" name="reason" maxLength={1000} />
    </FormDialog>
  );
}
