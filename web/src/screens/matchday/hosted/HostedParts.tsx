import { ArrowLeft, Snowflake } from "lucide-preact";
import { addressOf } from "../../../shell/address";
import { ConfirmButton } from "../../../shell/ConfirmButton";
import { SelectField } from "../../../ui/fields";
import { Alarm } from "../../../ui/Warning";
import type { HostedContest } from "./hosted-contest";

export interface HostedProps {
  contest: HostedContest;
}

export function OrganiseLink({ contest }: HostedProps) {
  return (
    <a class="button button-plain" href={addressOf("/organise", { contest: contest.code })}>
      <ArrowLeft size={18} aria-hidden="true" /> Entrants and invitations
    </a>
  );
}

export function HostWarnings({ contest }: HostedProps) {
  return (
    <>
      {contest.trouble.value && <Alarm>{contest.trouble.value}</Alarm>}
      {contest.state.value.frozen && (
        <div class="callout">
          <Snowflake size={20} aria-hidden="true" />
          <p>The table is frozen, on the projector and on every phone.</p>
          <ConfirmButton
            icon={Snowflake}
            label="Unfreeze"
            question="Unfreeze the table?"
            yes="Show everyone"
            onConfirm={() => contest.unfreeze()}
          >
            <p>Everyone will see the table as it stands now.</p>
          </ConfirmButton>
        </div>
      )}
    </>
  );
}

export function AddressChoice({ contest }: HostedProps) {
  const invitations = contest.invitations.value;
  if (invitations.length < 2) return null;
  return (
    <SelectField
      label="Address to show"
      value={contest.invitation.value?.address ?? ""}
      options={invitations.map(({ address }) => [address, address] as const)}
      onChange={(address) => {
        contest.address.value = address;
      }}
    />
  );
}
