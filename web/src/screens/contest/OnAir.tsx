import { useComputed, useSignal } from "@preact/signals";
import { Play } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { teams } from "../../broadcast/board";
import { secondsOf } from "../../broadcast/clock";
import type { HostAir, HostScript } from "../../engine/service.gen";
import { HostClient } from "../../host/client";
import { Button } from "../../ui/Button";
import { Name, withIsolated } from "../../ui/Name";
import { SideBadge } from "../../ui/SideBadge";
import { frameAt, lengthOf } from "../../viewer/cut";
import { useFetched } from "./fetched";
import { useVisit } from "./visit";

const tickMillis = 100;

/** The score and commentary of the match on the projector, in step with it. */
export function OnAir({ air }: { air: HostAir }) {
  const { code } = useVisit();
  const { value } = useFetched(async () => {
    const script = await new HostClient().call("GET /api/contests/{code}/air", { code });
    // The journey counts as time that this device is ahead, so it never gives a move away.
    return { script, aheadMillis: Date.now() - script.now };
  });
  return (
    <section class="panel stack night on-air" aria-label="On the projector">
      {value?.script.id === air.id ? <Following air={air} {...value} /> : <progress aria-label="Joining the match" />}
    </section>
  );
}

function Following({ air, script, aheadMillis }: { air: HostAir; script: HostScript; aheadMillis: number }) {
  const visit = useVisit();
  const { since, speed, seconds: from } = air.clock;
  const seconds = useSignal(from);
  useLayoutEffect(() => {
    const tick = () => {
      seconds.value = Math.min(lengthOf(script.cut), secondsOf({ ...air.clock, since: since && since + aheadMillis }));
    };
    tick();
    const timer = setInterval(tick, tickMillis);
    return () => clearInterval(timer);
  }, [since, speed, from, aheadMillis]);
  const frame = useComputed(() => frameAt(script.cut, seconds.value));
  const turn = useComputed(() => Math.round(frame.value.moment)).value;
  const shot = useComputed(() => frame.value.shot).value;
  const count = useComputed(() => Math.max(0, Math.ceil(-seconds.value))).value;
  const { lines, label } = script.chart;
  // The scale must not tell how high the score will go.
  const full = Math.max(1, ...lines.flatMap((line) => line.slice(0, turn + 1)));
  const words = count > 0 ? `Starting in ${count}…` : shot ? shot.caption || script.commentary[turn] : script.why;
  return (
    <>
      <div class="row hosted-between">
        <h2>{withIsolated(air.label, script.sides) || "On the projector"}</h2>
        <span class="tag" data-testid="air-turn">
          {!shot ? "Over" : `${since === null ? "Paused at turn" : "Turn"} ${turn}`}
        </span>
      </div>
      {teams.map((side) => (
        <div key={side} class={`air-side side-${side}`}>
          <span>
            <SideBadge side={side} /> <Name>{script.sides[side]}</Name>
          </span>
          <span>
            <small class="muted">{label}</small> <b>{Math.ceil(lines[side][turn] ?? 0)}</b>
          </span>
          <i style={{ width: `${(100 * (lines[side][turn] ?? 0)) / full}%` }} />
        </div>
      ))}
      <div role="status" class="air-result">
        {!shot && withIsolated(script.headline, script.sides)}
      </div>
      <p class="air-words">{withIsolated(words ?? "", script.sides)}</p>
      {!shot && (
        <Button icon={Play} onClick={() => visit.watch({ air: air.id })}>
          Watch it in full
        </Button>
      )}
    </>
  );
}
