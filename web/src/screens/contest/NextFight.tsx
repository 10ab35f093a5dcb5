import { Check } from "lucide-preact";
import { boutLabel, teams } from "../../broadcast/board";
import type { EventBoard, EventNextFight, HostPredictions } from "../../engine/service.gen";
import { Name } from "../../ui/Name";
import { SideBadge } from "../../ui/SideBadge";
import { countOf } from "../../ui/words";
import { useVisit } from "./visit";

interface Props {
  board: EventBoard;
  next: EventNextFight;
  predictions: HostPredictions;
}

/** The fight that is due: who meets, their picks once those are revealed, and whom the hall backs. */
export function NextFight({ board, next, predictions: { fight, open, split } }: Props) {
  const { spectator, shell } = useVisit();
  const own = spectator.own.value;
  const backed = own?.fight === fight ? own.side : null;
  const votes = split[0] + split[1];
  const share = Math.round((100 * split[0]) / Math.max(1, votes));
  return (
    <section class="panel stack" aria-label={next.begun ? "Now" : "Next"}>
      <div class="row hosted-between">
        <h2>{next.begun ? "Now" : "Next"}</h2>
        <span class="muted">
          {boutLabel(next, board)} · {next.score.join("–")}
        </span>
      </div>
      <div class="next-sides">
        {teams.map((side) => (
          <button
            key={side}
            type="button"
            class={`side-${side}`}
            disabled={!open}
            aria-pressed={backed === side}
            onClick={() => shell.notices.attempt(() => spectator.predict(fight, side))}
          >
            <strong>
              <SideBadge side={side} /> <Name>{next.names[side]}</Name>
            </strong>
            {next.picks?.[side].map(({ name }, place) => (
              <span key={place}>
                <Name>{name}</Name> <small class="muted">{next.buys?.[side][place]}</small>
              </span>
            )) ?? <span class="muted">{next.locked[side] ? "Has picked" : "Is picking…"}</span>}
            {backed === side && (
              <span class="next-backed">
                <Check size={16} aria-hidden="true" /> Your prediction
              </span>
            )}
          </button>
        ))}
      </div>
      {votes > 0 && (backed !== null || !open) && (
        <div class="next-split">
          <b>{share}%</b>
          <span aria-hidden="true" style={{ "--share": `${share}%` }} />
          <b>{100 - share}%</b>
        </div>
      )}
      <p class="muted">
        {!open
          ? "Predictions have closed."
          : backed === null
            ? "Who will win? Tap a school."
            : "You can change your mind until it starts."}{" "}
        {votes > 0 && `${countOf(votes, "prediction")}.`}
      </p>
    </section>
  );
}
