import { Copy, KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import type { HostInvitation } from "../engine/service.gen";
import { ConfirmButton } from "../shell/ConfirmButton";
import { useShell } from "../shell/shell";
import { Button } from "../ui/Button";
import { copyText } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { LinkField, SelectField } from "../ui/fields";
import { isolated, Name } from "../ui/Name";
import { Organising } from "./organising";
import { QRCode } from "./QRCode";

interface Props {
  code: string;
  id: string;
  name: string;
}

/** Gives an entrant a new key, and shows the link that holds it. */
export function EntrantLink({ code, id, name }: Props) {
  const shell = useShell();
  const [links, setLinks] = useState<HostInvitation[]>();
  const issue = async () => {
    const { client } = shell.get(Organising);
    setLinks((await client.call("POST /api/contests/{code}/entrants/{id}/key", { code, id })).invitations);
  };
  const question = `Give ${isolated(name)} a new link?`;
  return (
    <>
      <ConfirmButton icon={KeyRound} label="New link" question={question} yes="Make a new link" onConfirm={issue}>
        <p>Any link that they have now will stop working. What they have handed in stays theirs.</p>
      </ConfirmButton>
      {links && <LinkDialog name={name} links={links} close={() => setLinks(undefined)} />}
    </>
  );
}

function LinkDialog({ name, links, close }: { name: string; links: HostInvitation[]; close: () => void }) {
  const { attempt, notify } = useShell().notices;
  const [chosen, choose] = useState("");
  const link = links.find(({ address }) => address === chosen) ?? links[0];
  if (!link) return null;
  const copy = () => attempt(() => copyText(link.address).then(() => notify("The link is copied.")));
  const actions = (
    <>
      <Button icon={Copy} onClick={copy}>
        Copy the link
      </Button>
      <Button kind="primary" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`The link for ${isolated(name)}`} onClose={close} actions={actions}>
      <div class="stack">
        <p>
          Whoever has it acts as <Name>{name}</Name>, so keep it off the projector. It is shown only this once.
        </p>
        <div style={{ width: "min(100%, 15rem)", marginInline: "auto" }}>
          <QRCode qr={link.qr} />
        </div>
        {links.length > 1 && (
          <SelectField
            label="Network"
            value={link.address}
            options={links.map(({ address }) => [address, new URL(address).host] as const)}
            onChange={choose}
          />
        )}
        <LinkField link={link.address} />
      </div>
    </Dialog>
  );
}
