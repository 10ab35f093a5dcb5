import { CalendarPlus, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { LeagueForm } from "../../engine/service.gen";
import { gameOf, gameOptions } from "../../games/games";
import { type Label, StoredLeagues } from "../../saved/events";
import { useShell } from "../../shell/shell";
import { Button } from "../../ui/Button";
import { Checkbox, SelectField, TextField } from "../../ui/fields";
import { isolated } from "../../ui/Name";
import { Warning } from "../../ui/Warning";
import { countOf } from "../../ui/words";
import { OpenContest } from "./contest";
import { LotRow } from "./LotRow";
import { Organiser } from "./organiser";
import type { Review } from "./review";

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
