import { CircleCheck, Hourglass, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EventDesk, EventOwnView, EventPlanned, HostMe, HostState } from "../../engine/service.gen";
import { OpenPick } from "../../picks/OpenPick";
import { Button } from "../../ui/Button";
import { Name } from "../../ui/Name";
import { Warning } from "../../ui/Warning";
import { HandIn } from "./HandIn";
import { Versions } from "./Versions";
import { useVisit } from "./visit";

/** What a school does: hand in its ten, and then pick for each fight. */
export function School({ state, me, school }: { state: HostState; me: HostMe; school: EventOwnView }) {
  const { desk, fault, board } = school;
  const latest = school.school.submissions.at(-1);
  const entry = (
    <>
      <HandIn state={state} me={me} />
      <Squad school={school} />
      <Versions own={me.entrant} />
    </>
  );
  return (
    <>
      {fault && <Warning>In the last fight, {fault}.</Warning>}
      {latest?.state === "undecided" && (
        <Warning icon={Hourglass}>Your latest hand-in was late. It counts only if the organiser accepts it.</Warning>
      )}
      {desk?.submission && <Picking key={desk.fixture} desk={desk} rules={state.rules} />}
      {board.next || board.over ? <Folded wanted={!latest}>{entry}</Folded> : entry}
    </>
  );
}

/** Keeps the entry out of the way of the fights, until there is something new to read in it. */
function Folded({ wanted, children }: { wanted: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(wanted);
  const busy = useVisit().entrant.handingIn.value;
  useEffect(() => void (busy && setOpen(true)), [busy]);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Your ten digimons</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

function Picking({ desk, rules }: { desk: EventDesk; rules: string }) {
  const { entrant, code } = useVisit();
  const [picking, setPicking] = useState(false);
  const [first] = desk.fights;
  const opponent = desk.bout.names[1 - desk.bout.schools.indexOf(desk.school)] ?? "";
  const plan = async (picks: EventPlanned[]) => {
    await entrant.client.call("PUT /api/contests/{code}/picks", { code }, { fixture: desk.fixture, picks });
    await entrant.refresh();
  };
  const autoPick = () => entrant.client.call("GET /api/contests/{code}/picks/auto", { code });
  const due = desk.due && first?.number === desk.bout.number;
  return (
    <>
      <p>
        {desk.due ? <strong>You are on, against </strong> : "Your next game is against "}
        <strong>
          <Name>{opponent}</Name>
        </strong>
        .
      </p>
      {desk.fights.some(({ locked }) => locked) && (
        <ul class="hosted-list hosted-picks" aria-label="Your picks">
          {desk.fights
            .filter(({ locked }) => locked)
            .map(({ number, pick }) => (
              <li key={number}>
                <CircleCheck size={18} aria-hidden="true" />
                <div>
                  Fight {number} is locked
                  {pick && `: ${pick.map(({ digimon }) => desk.submission?.files[digimon]?.digimon).join(" and ")}`}
                </div>
              </li>
            ))}
        </ul>
      )}
      {first && (
        <Button kind={due && !first.locked ? "primary" : "plain"} icon={Swords} onClick={() => setPicking(true)}>
          {first.locked ? "Change your picks" : `Pick for fight ${first.number}`}
        </Button>
      )}
      {picking && first && (
        <OpenPick desk={desk} rules={rules} plan={plan} autoPick={autoPick} close={() => setPicking(false)} />
      )}
    </>
  );
}

function Squad({ school }: { school: EventOwnView }) {
  const counting = school.school.submissions.find(({ state }) => state === "counts");
  if (!counting) return <p class="muted">No hand-in of yours counts yet.</p>;
  return (
    <>
      <p>
        <Name>{counting.archive}</Name> counts. Its fingerprint is <code class="fingerprint">{counting.short}</code>.
      </p>
      <ul class="fingerprints" aria-label="Fingerprints">
        {counting.files.map(({ name, digimon, short }) => (
          <li key={name}>
            <span>{digimon}</span> <code>{short}</code>
          </li>
        ))}
      </ul>
    </>
  );
}
