import type { EventFileView } from "../engine/service.gen";
import type { Pair } from "../engine/types";
import { Portrait } from "../roster/Portrait";
import { StatsEditor } from "../roster/StatsEditor";
import { useShell } from "../shell/shell";
import { Button } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { PickDialog } from "./PickDialog";
import type { PickProps, SchoolPick } from "./pick";

interface Draft {
  digimon: number;
  stats: string;
}

type Drafts = Pair<Draft | undefined>;

const places = [0, 1] as const;
const placeNames = ["Active digimon", "Partner"] as const;
const placeRoles = ["Starts the fight", "Waits on the bench"] as const;

const draftOf = ({ digimon, points }: SchoolPick[0]): Draft => ({ digimon, stats: points.join() });

/** The form for a screen that only the picking school can see. */
export function OpenPick(props: PickProps) {
  const { engine } = useShell();
  const { desk, rules } = props;
  const choiceOf = async (draft: Draft | undefined, missing: string) => {
    if (!draft) throw new Error(missing);
    return {
      digimon: draft.digimon,
      points: (await engine.call("digiwar.budget", { stats: draft.stats, rules })).keyed,
    };
  };
  return (
    <PickDialog<Drafts>
      {...props}
      blank={[undefined, undefined]}
      isBlank={(drafts) => !drafts.some(Boolean)}
      draftOf={([active, partner]) => [draftOf(active), draftOf(partner)]}
      read={([active, partner]) =>
        Promise.all([choiceOf(active, "Choose your active digimon."), choiceOf(partner, "Choose a partner as well.")])
      }
      fields={(drafts, onChange) => (
        <Places files={desk.submission?.files ?? []} rules={rules} drafts={drafts} onChange={onChange} />
      )}
    />
  );
}

interface PlacesProps {
  files: EventFileView[];
  rules: string;
  drafts: Drafts;
  onChange: (drafts: Drafts) => void;
}

function Places({ files, rules, drafts, onChange }: PlacesProps) {
  const set = (place: 0 | 1, draft?: Draft) => onChange(place === 0 ? [draft, drafts[1]] : [drafts[0], draft]);
  const choose = (place: 0 | 1, value: string) => {
    const file = value ? files[Number(value)] : undefined;
    set(place, file && draftOf({ digimon: Number(value), points: file.points }));
  };
  const options = files.map((file, index) => [String(index), file.digimon] as const);
  return (
    <div class="pick-places">
      {places.map((place) => {
        const draft = drafts[place];
        const file = draft && files[draft.digimon];
        return (
          <fieldset key={place} class="stack">
            <legend class="visually-hidden">{placeRoles[place]}</legend>
            <div class="pick-choice">
              {file ? (
                <Portrait name={file.digimon} size={84} />
              ) : (
                <span class="no-portrait" aria-hidden="true">
                  ?
                </span>
              )}
              <SelectField
                label={placeNames[place]}
                value={String(draft?.digimon ?? "")}
                options={[["", "Choose…"], ...options]}
                onChange={(value) => choose(place, value)}
              />
              <p class="muted">
                {file ? (
                  <>
                    Fingerprint <code class="fingerprint">{file.short}</code>
                  </>
                ) : (
                  placeRoles[place]
                )}
              </p>
            </div>
            {draft ? (
              <StatsEditor value={draft.stats} rules={rules} onChange={(stats) => set(place, { ...draft, stats })} />
            ) : (
              <Squad
                files={files}
                taken={drafts[1 - place]?.digimon}
                choose={(index) => choose(place, String(index))}
              />
            )}
            {file?.fault && <p class="problem">In a trial fight, {file.fault}.</p>}
          </fieldset>
        );
      })}
    </div>
  );
}

/** The ten at a glance. They give way to the chosen one's stats, so the focus moves to the list above. */
function Squad({ files, taken, choose }: { files: EventFileView[]; taken?: number; choose: (index: number) => void }) {
  return (
    <div class="squad">
      {files.map(({ name, digimon }, index) => (
        <Button
          key={name}
          disabled={index === taken}
          onClick={({ currentTarget }) => {
            currentTarget.closest("fieldset")?.querySelector("select")?.focus();
            choose(index);
          }}
        >
          <Portrait name={digimon} size={56} />
          <span>{digimon}</span>
        </Button>
      ))}
    </div>
  );
}
