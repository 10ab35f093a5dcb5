import { Copy, Download, KeyRound, LogOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { HostMe, HostState } from "../../engine/service.gen";
import { ConfirmButton } from "../../shell/ConfirmButton";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { LinkField } from "../../ui/fields";
import { download, fileNameOf, useFileDrop } from "../../ui/files";
import { isolated, Name } from "../../ui/Name";
import { Warning } from "../../ui/Warning";
import { AskOne } from "./AskOne";
import { useVisit } from "./visit";

/** The panel of whoever holds this device: a way in, or else what is their own. */
export function Own({ state, children }: { state: HostState; children: (me: HostMe) => ComponentChildren }) {
  const { entrant } = useVisit();
  const me = entrant.me.value;
  if (!entrant.pass.value) return <Join state={state} />;
  if (!me) return <progress aria-label="Finding your entry" />;
  return (
    <section class="panel stack hosted-own" aria-label="Your entry">
      <h2>
        <Name>{me.entrant.name}</Name>
      </h2>
      {children(me)}
      <OwnLink name={me.entrant.name} title={state.title} />
    </section>
  );
}

function Join({ state }: { state: HostState }) {
  const { entrant, shell } = useVisit();
  useFileDrop(() => shell.notices.complain("To hand in, first join or open your own link."));
  const revoked = entrant.revoked.value && (
    <div role="alert">
      <Warning icon={KeyRound}>Your link no longer works. Ask the organiser for a new one.</Warning>
    </div>
  );
  if (!state.joining && (state.board || state.closed)) return revoked || null;
  return (
    <section class="panel stack hosted-own" aria-label="Join">
      <h2>{state.board ? "Enter a school" : state.joining ? "Join in" : "Joining is closed"}</h2>
      {state.board && <p>Here to watch and predict? Then there is nothing to fill in.</p>}
      {revoked}
      {state.joining && (
        <AskOne
          label={state.board ? "Your school's name" : "Your name"}
          action="Join"
          onAnswer={(name) => entrant.join(name)}
        />
      )}
      <p class="muted">
        {state.joining && "Everyone here will see the name. "}If you have joined before, open your own link, or ask the
        organiser for a new one.
      </p>
    </section>
  );
}

function OwnLink({ name, title }: { name: string; title: string }) {
  const { entrant, shell } = useVisit();
  const { attempt, notify } = shell.notices;
  const { link } = entrant;
  const copy = () => attempt(() => copyText(link).then(() => notify("Your link is copied.")));
  return (
    <details open={entrant.justJoined.value || !entrant.kept.value}>
      <summary>Your link</summary>
      <div class="stack">
        <p>
          <strong>Keep it safe, and to yourself.</strong> It brings your work back on any device, and whoever has it can
          act as you. {entrant.kept.value ? "This browser remembers it." : "This browser cannot remember it."}
        </p>
        <LinkField link={link} />
        <div class="row">
          <Button icon={Copy} onClick={copy}>
            Copy
          </Button>
          <Button icon={Download} onClick={() => download(`${fileNameOf(`${title} ${name} link`)}.txt`, `${link}\n`)}>
            Save
          </Button>
          <ConfirmButton
            icon={LogOut}
            label="Sign out"
            question={`Sign ${isolated(name)} out on this device?`}
            yes="Sign out"
            onConfirm={() => entrant.leave()}
          >
            <p>Your entry stays in the contest. To come back you need your link, or a new one from the organiser.</p>
          </ConfirmButton>
        </div>
      </div>
    </details>
  );
}
