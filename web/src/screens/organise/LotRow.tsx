import { CircleAlert, CircleCheck, CircleHelp } from "lucide-preact";
import type { ContestEntrantView } from "../../engine/service.gen";
import { Problems } from "../../results/EntrantReport";
import { useShell } from "../../shell/shell";
import { isolated, Name } from "../../ui/Name";
import type { Lot, Review } from "./review";

interface LotProps {
  review: Review;
  lot: Lot;
  entrants: ContestEntrantView[];
  /** Those that no lot is from. */
  absent: ContestEntrantView[];
}

const undecidedValue = "?";

export function LotRow({ review, lot, entrants, absent }: LotProps) {
  const { key, entry } = lot;
  const who = isolated(lot.from.name);
  const offered = entrants.filter((entrant) => entrant.id === lot.entrant || absent.includes(entrant));
  const namesake = ({ id }: ContestEntrantView) => lot.namesakes.includes(id);
  return (
    <li class={lot.leftOut ? "lot lot-left-out" : "lot"} aria-label={who}>
      <input
        type="checkbox"
        aria-label={`Bring in ${who}`}
        checked={!lot.leftOut}
        onChange={({ currentTarget: { checked } }) =>
          review.change(key, {
            leftOut: !checked,
            entrant: checked && absent.every(({ id }) => id !== lot.entrant) ? "" : lot.entrant,
          })
        }
      />
      <div class="lot-who">
        {offered.length > 0 && (
          <select
            aria-label={`Entrant for ${who}`}
            aria-invalid={lot.undecided && !lot.leftOut}
            disabled={lot.leftOut}
            value={lot.undecided ? undecidedValue : lot.entrant}
            onChange={(event) => review.change(key, { entrant: event.currentTarget.value, undecided: false })}
          >
            {lot.undecided && (
              <option value={undecidedValue} disabled>
                Which {who} is this?
              </option>
            )}
            <option value="">Someone new</option>
            {offered
              .toSorted((a, b) => Number(namesake(b)) - Number(namesake(a)))
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {isolated(name)}
                </option>
              ))}
          </select>
        )}
        {lot.entrant === "" && !lot.undecided && (
          <input
            type="text"
            dir="auto"
            aria-label={`Name for ${who}`}
            disabled={lot.leftOut}
            value={lot.name}
            onInput={(event) => review.change(key, { name: event.currentTarget.value })}
          />
        )}
      </div>
      <div class="lot-what">
        <Verdict lot={lot} />
        <p class="muted lot-file">
          <Name>{entry.file}</Name>
        </p>
        {entry.problems && <Problems problems={entry.problems} />}
        {entry.problems && entrants.some(({ id, version }) => id === lot.entrant && version > 0) && (
          <p class="muted">Their last good version plays on.</p>
        )}
        {entry.notes?.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
        {lot.choices.length > 0 && <Choices review={review} lot={lot} />}
      </div>
    </li>
  );
}

function Verdict({ lot: { entry, choices, unchanged, late, entrant } }: { lot: Lot }) {
  const [Icon, tone, words] = !entry.problems
    ? [CircleCheck, "good", unchanged ? "Unchanged" : entrant ? "New version" : "Ready"]
    : choices.length > 0 && entry.files.length === 0
      ? [CircleHelp, "open", "Choose which plays"]
      : [CircleAlert, "bad", "Cannot play"];
  return (
    <p class={`entry-state entry-state-${tone}`}>
      <Icon size={16} aria-hidden="true" /> {words} {late && <span class="tag">late</span>}
    </p>
  );
}

/** The latest to be ticked are the entry, as many as it has room for. */
function Choices({ review, lot: { key, choices, entry } }: Pick<LotProps, "review" | "lot">) {
  const { notices } = useShell();
  const { seats } = review.proposal;
  const playing = choices.filter(({ path }) => entry.files.some((file) => file.path === path));
  return (
    <fieldset class="lot-choices">
      <legend class="visually-hidden">What plays</legend>
      {choices.map((choice) => {
        const others = playing.filter((file) => file !== choice);
        const next = playing.includes(choice) && others.length > 0 ? others : [...others, choice].slice(-seats);
        return (
          <label key={choice.path} class="checkbox">
            <input
              type={seats === 1 ? "radio" : "checkbox"}
              name={`plays-${key}`}
              checked={playing.includes(choice)}
              onChange={() =>
                notices.attempt(() =>
                  review.choose(
                    key,
                    choices.filter((file) => next.includes(file)),
                  ),
                )
              }
            />
            <Name>
              {choices.filter(({ name }) => name === choice.name).length > 1
                ? (choice.path ?? choice.name)
                : choice.name}
            </Name>
          </label>
        );
      })}
    </fieldset>
  );
}
