import { useState } from "preact/hooks";
import { engine } from "../../engine/engine";
import type { Pair } from "../../engine/types";
import { Portrait } from "../../roster/Portrait";
import { StatsEditor } from "../../roster/StatsEditor";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import type { SchoolFile, SchoolPick } from "./api";
import { PickDialog, type PickProps, placeNames, places } from "./PickDialog";

interface Draft {
  digimon: number;
  stats: string;
}

const placeRoles = ["Starts the fight", "Waits on the bench"] as const;

/** The form for a laptop whose screen only the picking school can see. */
export function OpenPick(props: PickProps) {
  const { submission, rules } = props;
  const { files } = submission;
  const [drafts, setDrafts] = useState<Pair<Draft | undefined>>([undefined, undefined]);
  const set = (place: 0 | 1, draft?: Draft) =>
    setDrafts(([active, partner]) => (place === 0 ? [draft, partner] : [active, draft]));
  const choose = (place: 0 | 1, value: string) => {
    const file = value ? files[Number(value)] : undefined;
    set(place, file && { digimon: Number(value), stats: file.points.join() });
  };
  const fill = (pick: SchoolPick) => {
    for (const place of places) set(place, { digimon: pick[place].digimon, stats: pick[place].points.join() });
  };
  const choiceOf = async (draft?: Draft) => {
    if (!draft) throw new Error("Choose two of your ten digimons.");
    return {
      digimon: draft.digimon,
      points: (await engine.call("digiwar.budget", { stats: draft.stats, rules })).keyed,
    };
  };
  const options = files.map((file, index) => [String(index), file.digimon] as const);
  return (
    <PickDialog {...props} fill={fill} read={() => Promise.all([choiceOf(drafts[0]), choiceOf(drafts[1])])}>
      <div class="pair pick-places">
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
    </PickDialog>
  );
}

/** The ten at a glance. They give way to the chosen one's stats, so the focus moves to the list above. */
function Squad({ files, taken, choose }: { files: SchoolFile[]; taken?: number; choose: (index: number) => void }) {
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
