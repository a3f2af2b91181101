import { ArrowRight } from "lucide-react";
import { lazy, useEffect, useRef } from "react";
import { useLocation, useNavigate } from "react-router";
import type { Generator } from "../../core/library.ts";
import type { Project } from "../../core/project.ts";
import type { NewProject } from "../../core/requests.ts";
import type { SettingsView } from "../../core/settings-view.ts";
import { send } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { AttachmentChips } from "../readout/attachment-chips.tsx";
import { AttachButton, submitOnModEnter } from "../ui/attachments.tsx";
import { Button } from "../ui/button.tsx";
import { Chip } from "../ui/chip.tsx";
import { lookOfGenerator } from "../ui/kinds.ts";
import { Boundary } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { useAttachments } from "../ui/use-attachments.ts";
import { DesignButton } from "./design-button.tsx";
import { briefFromForm, inputLabels } from "./form-answers.ts";
import { RunSwitches } from "./run-switches.tsx";
import { ORDER_KEY, useOrder } from "./use-order.ts";

const GeneratorForm = lazy(() => import("./generator-form.tsx"));

type ComposerProps = Pick<SettingsView, "inForce"> & { generator?: Generator; onFreeText(): void };

const LABELS = { brief: "Brief", budget: "Budget", attachments: "The list of attachments", inputs: "The form" };

export function Composer({ inForce, generator, onFreeText }: ComposerProps) {
  const navigate = useNavigate();
  const { order, change, forget } = useOrder();
  const { brief, options, forms, design, wordTemplate, brand } = order;
  const area = useArrival((typed) => change({ brief: brief.includes(typed) ? brief : `${brief}\n\n${typed}`.trim() }));
  const attachments = useAttachments(ORDER_KEY);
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
        template: [design, wordTemplate].flatMap((each) => each?.id ?? []),
        brand,
        attachments: await attachments.ids(),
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
        create.mutate({});
      }}
    >
      {generator && <ChosenGenerator generator={generator} onRemove={onFreeText} />}
      <textarea
        ref={area}
        aria-label="Brief"
        required={!request}
        placeholder={generator ? "Say what it is about, who it is for and what it must contain." : EXAMPLE}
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
      <AttachmentChips attachments={attachments} />
      <ErrorNotice
        error={create.error}
        labels={{ ...LABELS, ...inputLabels(generator) }}
        action={lacksVisionModel(create.error) && goOnUnseen}
      />
      <footer>
        <AttachButton attachments={attachments} labelled />
        <DesignButton order={order} onChange={change} />
        <RunSwitches
          inForce={inForce}
          attached={attachments.files.length + attachments.sending.length > 0}
          options={options}
          onChange={(switched) => change({ options: { ...options, ...switched } })}
        />
        <Button type="submit" variant="primary" busy={create.isPending} title="Ctrl or ⌘ Enter">
          {options.reviewPlan ? "Plan it" : "Start"}
          <ArrowRight />
        </Button>
      </footer>
    </form>
  );
}

const EXAMPLE = "A 1,200-word briefing for our board on heat pumps in older buildings, with at least four sources…";

/** Takes what was typed in the command bar, and puts the cursor in the brief. */
function useArrival(onTyped: (text: string) => void) {
  const { state, key } = useLocation();
  const navigate = useNavigate();
  const area = useRef<HTMLTextAreaElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each arrival
  useEffect(() => {
    if (state?.brief) {
      onTyped(state.brief);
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
