import { CalendarClock, CircleCheck, Copy, Wifi } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { HostInvitation, HostNetwork } from "../../engine/service.gen";
import { Organising } from "../../host/organising";
import { QRCode } from "../../host/QRCode";
import { useShell } from "../../shell/shell";
import { TimeField } from "../../shell/TimeField";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, SelectField } from "../../ui/fields";
import { Warning } from "../../ui/Warning";
import { countOf, timeInWords, wallTimeOf } from "../../ui/words";
import type { ContestProps } from "./parts";

/** A laptop's addresses change when it joins another network, so they are asked for again. */
const askEveryMillis = 2000;

interface Reach extends HostNetwork {
  invitations: HostInvitation[];
}

function useReach(code: string): Reach | undefined {
  const { client } = useShell().get(Organising);
  const [reach, setReach] = useState<Reach>();
  useEffect(() => {
    const ask = () =>
      Promise.all([
        client.call("GET /api/network", {}),
        client.call("GET /api/contests/{code}/invitations", { code }),
      ]).then(
        ([network, invitations]) => setReach({ ...network, invitations }),
        () => undefined, // the heading says when the host is out of reach
      );
    void ask();
    const timer = setInterval(ask, askEveryMillis);
    return () => clearInterval(timer);
  }, [code]);
  return reach;
}

const networkOf = ({ address }: HostInvitation) => new URL(address).host;

/** How people come in to a contest on a host, and until when. */
export function Invite({ contest }: ContestProps) {
  const { attempt, notify } = useShell().notices;
  const { joining, closed, format, entrants, board } = contest.view.value;
  const tooLate = closed ? "The contest is closed" : (board?.next || board?.over) && "The tournament has started";
  const reach = useReach(contest.place.contest ?? "");
  const [chosen, choose] = useState("");
  const [testing, setTesting] = useState(false);
  const onNetwork = (all?: HostInvitation[]) => all?.find((each) => networkOf(each) === chosen) ?? all?.[0];
  const [invitation, test] = [onNetwork(reach?.invitations), onNetwork(reach?.tests)];
  if (!reach || !invitation || !test) return <progress aria-label="Asking the host for its address" />;
  const copy = async () => {
    await copyText(invitation.address);
    notify("The address is copied.");
  };
  return (
    <>
      {!reach.shared && (
        <Warning>
          Only this computer can reach the host. Connect it to a network, and start the host without a loopback address
          in <code>--addr</code>.
        </Warning>
      )}
      <div class="invite">
        <section class="panel invitation" aria-label="Invitation">
          <QRCode qr={invitation.qr} />
          <div class="stack">
            <p class="muted">Everyone scans this, or types this address with its code</p>
            <p class="invitation-address" translate={false}>
              {invitation.address.slice(0, -invitation.code.length)}
              <b data-testid="contest-code">{invitation.code}</b>
            </p>
            <div class="row invitation-tools">
              {reach.invitations.length > 1 && (
                <SelectField
                  label="Network"
                  value={networkOf(invitation)}
                  options={reach.invitations.map((each) => [networkOf(each), networkOf(each)] as const)}
                  onChange={choose}
                />
              )}
              <Button icon={Copy} onClick={() => attempt(copy)}>
                Copy the address
              </Button>
            </div>
            {tooLate ? (
              <p>{tooLate}, so nobody can join. Anyone can still follow it.</p>
            ) : (
              <Checkbox
                label="Anyone with the code may join"
                checked={joining}
                onChange={(open) => attempt(() => contest.do("joining", { open }))}
              />
            )}
            <p class="muted" role="status">
              {countOf(entrants.length, format === "league" ? "entrant" : "school")} so far.{" "}
              {!joining && !tooLate && "You can still add one under Entries, and give them their link."}
            </p>
          </div>
        </section>
        <section class="panel stack">
          <h2>
            <Wifi size={20} aria-hidden="true" /> Before people arrive
          </h2>
          <p class="muted">Some school Wi-Fi keeps devices apart. One phone is enough to find out.</p>
          <Button onClick={() => setTesting(true)}>Test this network</Button>
        </section>
        <Deadline contest={contest} />
      </div>
      {testing && <NetworkTest test={test} reached={reach.reached} onClose={() => setTesting(false)} />}
    </>
  );
}

function NetworkTest({ test, reached, onClose }: { test: HostInvitation; reached: number; onClose: () => void }) {
  const [before] = useState(reached);
  return (
    <Dialog title="Test this network" onClose={onClose}>
      <div class="stack network-test">
        <p>
          Scan this with a phone on the Wi-Fi that everyone will use, or open <b translate={false}>{test.address}</b>
        </p>
        <QRCode qr={test.qr} />
        <p role="status" class={reached > before ? "entry-state entry-state-good" : "entry-state"}>
          {reached > before ? (
            <>
              <CircleCheck size={16} aria-hidden="true" /> It works: the test page has been opened.
            </>
          ) : (
            "Waiting for a phone…"
          )}
        </p>
        <p class="muted">
          If nothing loads, let botarena through this computer's firewall, or put everyone on a phone's hotspot. You can
          also bring in files, and pick, at this computer.
        </p>
      </div>
    </Dialog>
  );
}

function Deadline({ contest }: ContestProps) {
  const { attempt } = useShell().notices;
  const { deadline } = contest.view.value;
  const set = (time: string) =>
    attempt(() => contest.do("deadline", { at: time ? new Date(time).toISOString() : null }));
  return (
    <section class="panel stack">
      <h2>
        <CalendarClock size={20} aria-hidden="true" /> Hand-ins
      </h2>
      <div class="row invitation-tools">
        <TimeField label="Deadline" value={deadline ? wallTimeOf(new Date(deadline)) : ""} onCommit={set} />
        {deadline && <Button onClick={() => set("")}>Lift it</Button>}
      </div>
      <p class="muted" role="status">
        {deadline
          ? `Hand-ins are refused after ${timeInWords(deadline)}, by the host's clock. You can still bring in a late one.`
          : "There is no deadline."}
      </p>
    </section>
  );
}
