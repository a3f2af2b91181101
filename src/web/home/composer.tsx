import { ArrowRight } from "lucide-react";
import { lazy, Suspense, useEffect, useRef } from "react";
import { useLocation, useNavigate } from "react-router";
import type { Generator } from "../../core/library.ts";
import type { Project } from "../../core/project.ts";
import type { NewProject } from "../../core/requests.ts";
import type { SettingsView } from "../../core/settings-view.ts";
import { send } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { isChangeable } from "../kinds/index.ts";
import { AttachmentChips } from "../readout/attachment-chips.tsx";
import { AttachButton, submitOnModEnter } from "../ui/attachments.tsx";
import { Button } from "../ui/button.tsx";
import { Chip } from "../ui/chip.tsx";
import { lookOfGenerator } from "../ui/kinds.ts";
import { Boundary } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { Arrival } from "./arrival.ts";
import { DesignButton } from "./design-button.tsx";
import { briefFromForm, inputLabels } from "./form-answers.ts";
import { RunSwitches } from "./run-switches.tsx";
import { useOrder, withWords } from "./use-order.ts";
import { useOriginal } from "./use-original.ts";

const GeneratorForm = lazy(() => import("./generator-form.tsx"));
const OriginalField = lazy(() => import("./original-field.tsx"));

type ComposerProps = Pick<SettingsView, "inForce"> & { generator?: Generator; onFreeText(): void };

const LABELS = { brief: "Brief", budget: "Budget", attachments: "The list of attachments", inputs: "The form" };

export function Composer({ inForce, generator, onFreeText }: ComposerProps) {
  const navigate = useNavigate();
  const { order, change, forget } = useOrder();
  const { brief, options, forms, design, wordTemplate, brand } = order;
  const original = useOriginal();
  const { attachments, isWanted: isEdit } = original;
  const area = useArrival(({ brief: typed, edit, attachments: files }) => {
    if (typed) change({ brief: withWords(brief, typed) });
    if (files) attachments.add(files);
    if (edit instanceof File) original.replaceBy(edit);
    else if (edit && !isEdit) original.choose("");
  });
  const lacksFile = isEdit && (!original.name || original.refusal !== null);
  const inputs = generator && forms[generator.id];
  const request = brief.trim() || (generator && inputs ? briefFromForm(generator, inputs) : "");

  const create = useSingleMutation({
    mutationFn: async (more: Partial<NewProject>) =>
      send<Project>("POST", "/api/studio/projects", {
        ...options,
        ...more,
        brief: request,
        generatorId: generator?.id,
        inputs,
        ...(!isEdit && { template: [design, wordTemplate].flatMap((each) => each?.id ?? []), brand }),
        ...(await original.request()),
      } satisfies NewProject),
    onSuccess: ({ id }) => {
      forget();
      attachments.clear();
      return navigate(`/projects/${id}`);
    },
    meta: { inline: true },
  });
  const goOnUnseen = <Button onClick={() => create.mutate({ visionReview: false })}>Go on without that review</Button>;

  return (
    <form
      className="composer"
      aria-label="New project"
      {...attachments.dropZone}
      onSubmit={(event) => {
        event.preventDefault();
        if (!lacksFile) create.mutate({});
      }}
    >
      {generator && <ChosenGenerator generator={generator} onRemove={onFreeText} />}
      {isEdit && (
        <Suspense>
          <OriginalField original={original} />
        </Suspense>
      )}
      <textarea
        ref={area}
        aria-label="Brief"
        required={!request}
        placeholder={PLACEHOLDERS[isEdit ? "edit" : generator ? "generator" : "free"]}
        value={brief}
        onChange={(event) => change({ brief: event.target.value })}
        onKeyDown={submitOnModEnter}
      />
      {generator?.inputs && (
        <Boundary key={generator.id}>
          <GeneratorForm
            schema={generator.inputs}
            values={inputs}
            onChange={(values) => change({ forms: { ...forms, [generator.id]: values } })}
          />
        </Boundary>
      )}
      <AttachmentChips
        attachments={attachments}
        actionFor={({ name }) =>
          !original.name &&
          isChangeable(name) && (
            <button type="button" className="chip-action" onClick={() => original.choose(name)}>
              Change this file
            </button>
          )
        }
      />
      <ErrorNotice
        error={create.error}
        labels={{ ...LABELS, ...inputLabels(generator) }}
        action={lacksVisionModel(create.error) && goOnUnseen}
      />
      <footer>
        <AttachButton attachments={attachments} labelled />
        {!isEdit && <DesignButton order={order} onChange={change} />}
        <RunSwitches
          inForce={inForce}
          attached={isEdit || attachments.files.length + attachments.sending.length > 0}
          options={options}
          onChange={(switched) => change({ options: { ...options, ...switched } })}
        />
        <Button type="submit" variant="primary" busy={create.isPending} disabled={lacksFile} title="Ctrl or ⌘ Enter">
          {options.reviewPlan ? "Plan it" : "Start"}
          <ArrowRight />
        </Button>
      </footer>
    </form>
  );
}

const PLACEHOLDERS = {
  free: "A 1,200-word briefing for our board on heat pumps in older buildings, with at least four sources…",
  generator: "Say what it is about, who it is for and what it must contain.",
  edit: "Say what should change, and attach any file that the new words or figures come from.",
};

/** Takes what another page hands over, and puts the cursor in the brief. */
function useArrival(onArrival: (arrival: Arrival) => void) {
  const { state, key } = useLocation();
  const navigate = useNavigate();
  const area = useRef<HTMLTextAreaElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each arrival
  useEffect(() => {
    if (state) {
      onArrival(state);
      void navigate("/", { replace: true });
    }
    if (matchMedia("(pointer: fine)").matches) area.current?.focus();
  }, [key]);
  return area;
}

function ChosenGenerator({ generator, onRemove }: { generator: Generator; onRemove(): void }) {
  return (
    <p className="row wrap">
      <Chip icon={lookOfGenerator(generator).icon} removal="Write a free brief instead" onRemove={onRemove}>
        {generator.name}
      </Chip>
      <span className="hint">{generator.steps.map(({ role }) => role).join(" → ")}</span>
    </p>
  );
}

function lacksVisionModel(error: Error | null): boolean {
  return error !== null && "code" in error && error.code === "no-vision-model";
}
