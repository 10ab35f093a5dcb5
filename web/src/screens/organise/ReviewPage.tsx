import { CalendarPlus, CircleAlert, CircleCheck, CircleHelp, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { ContestEntrantView, LeagueForm } from "../../engine/service.gen";
import { gameOf, gameOptions } from "../../games/games";
import { Problems } from "../../results/EntrantReport";
import { type Label, StoredLeagues } from "../../saved/events";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { Checkbox, SelectField, TextField } from "../../ui/fields";
import { isolated, Name } from "../../ui/Name";
import { Warning } from "../../ui/Warning";
import { countOf } from "../../ui/words";
import { OpenContest } from "./contest";
import { Organiser } from "./organiser";
import type { Lot, Review } from "./review";

/** Shows what was understood of a download, to be corrected before anything changes. */
export function ReviewPage({ review }: { review: Review }) {
  const organiser = useShell().get(Organiser);
  const view = review.into instanceof OpenContest ? review.into.view.value : undefined;
  const entrants = view?.entrants ?? [];
  const [form, taken] = [review.form.value, review.taken.value];
  const absent = entrants.filter(({ id }) => !taken.some(({ entrant }) => entrant === id));
  const missed = absent.filter(({ handIns }) => handIns.at(-1)?.hasSource !== false || handIns.at(-1)?.version === 0);
  const undecided = taken.filter((lot) => lot.undecided).length;
  const playable = taken.filter(({ entry }) => !entry.problems).length;
  const { ignored } = review.proposal;
  return (
    <>
      <div class="organise-head">
        <h1 tabIndex={-1} ref={focusOnce}>
          Is this your class?
        </h1>
        <p class="muted">
          Work from {taken.length === 1 ? "1 person" : `${taken.length} people`}
          {view && ` for ${isolated(view.title)}`}, of whom {playable} can play. Correct anything that is wrong: nothing
          has changed yet.
        </p>
      </div>
      {form && <SavedLeagues review={review} />}
      <section class="panel review-settings" aria-label="Settings">
        {form && <NewLeague review={review} form={form} />}
        <TextField
          label="Name of this round"
          value={review.name.value}
          onCommit={(name) => (review.name.value = name)}
        />
        {entrants.length > 0 && (
          <Checkbox
            label="A new round: keep the last table, and mark whoever is missing"
            checked={review.whole.value}
            onChange={(whole) => (review.whole.value = whole)}
          />
        )}
      </section>
      {view && view.waiting > 0 && review.whole.value && (
        <Warning>
          The last table has {countOf(view.waiting, "pairing")} still to play. It is kept only if they are played first.
        </Warning>
      )}
      <section class="panel stack" aria-label="What was found">
        <ul class="lots">
          {review.lots.value.map((lot) => (
            <LotRow key={lot.key} review={review} lot={lot} entrants={entrants} absent={absent} />
          ))}
        </ul>
        {review.whole.value && missed.length > 0 && (
          <p class="muted">
            Nothing came from {missed.map(({ name }) => isolated(name)).join(", ")}. A last good version plays on.
          </p>
        )}
        {ignored.length > 0 && (
          <p class="muted">
            Passed over, as nobody's work: {ignored.slice(0, 10).map(isolated).join(", ")}
            {ignored.length > 10 && ` and ${ignored.length - 10} more`}.
          </p>
        )}
      </section>
      <div class="panel row review-actions">
        {undecided > 0 && <p class="problem">Say who sent {countOf(undecided, "lot")} of work first.</p>}
        <Button onClick={() => organiser.endReview()}>Cancel</Button>
        <Button kind="primary" icon={Play} disabled={undecided > 0} onClick={() => organiser.accept(review)}>
          Play the league
        </Button>
      </div>
    </>
  );
}

const focusOnce = (heading: HTMLElement | null) => heading?.focus();

/** Next week's download is often dropped where the first was, which would start the league afresh. */
function SavedLeagues({ review }: { review: Review }) {
  const shell = useShell();
  const [leagues, setLeagues] = useState<Label[]>([]);
  // A browser that stores nothing has nothing to offer.
  useEffect(
    () =>
      void shell
        .get(StoredLeagues)
        .all()
        .then(setLeagues, () => undefined),
    [],
  );
  if (leagues.length === 0) return null;
  return (
    <section class="callout review-saved" aria-label="Saved leagues">
      <p>
        <strong>This starts a new league.</strong> Is it the next round of one that you have?
      </p>
      <div class="row">
        {leagues.map(({ id, title, progress }) => (
          <Button
            key={id}
            icon={CalendarPlus}
            title={progress}
            onClick={() => shell.get(Organiser).addToSaved(review, id)}
          >
            Add to {isolated(title)}
          </Button>
        ))}
      </div>
    </section>
  );
}

function NewLeague({ review, form }: { review: Review; form: LeagueForm }) {
  const organiser = useShell().get(Organiser);
  const set = (change: Partial<LeagueForm>) => {
    review.form.value = { ...(review.form.peek() ?? form), ...change };
  };
  return (
    <>
      <TextField label="Title" value={form.title} onCommit={(title) => set({ title })} />
      <SelectField
        label="Game"
        value={form.game}
        options={gameOptions}
        onChange={(game) => organiser.changeGame(review, game)}
      />
      <SelectField
        label="Rules"
        value={form.rules}
        options={gameOf(form.game).rules}
        onChange={(rules) => set({ rules })}
      />
      <TextField
        label="Matches from each side"
        inputMode="numeric"
        value={form.duels}
        onCommit={(duels) => set({ duels })}
      />
    </>
  );
}

interface LotProps {
  review: Review;
  lot: Lot;
  entrants: ContestEntrantView[];
  /** Those that no lot is from. */
  absent: ContestEntrantView[];
}

const undecidedValue = "?";

function LotRow({ review, lot, entrants, absent }: LotProps) {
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
    <p class={`verdict verdict-${tone}`}>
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
