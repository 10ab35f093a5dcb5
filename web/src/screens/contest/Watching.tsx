import { CodeXml } from "lucide-preact";
import { openRecord } from "../../engine/engine";
import type { HostState } from "../../engine/service.gen";
import type { Params } from "../../shell/address";
import { Dialog } from "../../ui/Dialog";
import { isolated } from "../../ui/Name";
import { Refusal } from "../../ui/Warning";
import { useFetched } from "./fetched";
import { useVisit, type Visit } from "./visit";

/** The record that an address names, and how the workbench asks for it if it is the entrant's own. */
async function recordAt(
  { code, entrant }: Visit,
  state: HostState,
  params: Params,
): Promise<{ file: File; own?: Params }> {
  const { match, number = "0", fight, air } = params;
  const { client } = entrant;
  const self = entrant.me.peek()?.entrant.id ?? "";
  if (fight) {
    const shown = (await client.call("GET /api/contests/{code}/fights", { code })).find(
      ({ result }) => String(result) === fight,
    );
    const file = await client.download("GET /api/contests/{code}/fights/{result}", { code, result: fight });
    return { file, own: shown?.ids.includes(self) ? { fight } : undefined };
  }
  if (!match) {
    if (air !== state.air?.id) throw new Error("That match is no longer on the projector.");
    return { file: await client.download("GET /api/contests/{code}/air/record", { code }) };
  }
  const [id = "", other = ""] = match.split("-");
  const file = await client.download("GET /api/contests/{code}/matches/{id}/{other}", { code, id, other, number });
  if (state.board || ![id, other].includes(self)) return { file };
  // Each even match and the next are one seed from either side.
  return { file, own: id === self ? { against: other, number } : { against: id, number: String(Number(number) ^ 1) } };
}

/** The full viewer, on the match that the address names. */
export function Watching({ state }: { state: HostState }) {
  const { shell, entrant } = useVisit();
  const { params } = shell.address.route.value;
  const known = !entrant.pass.value || entrant.me.value;
  return known && (params.match || params.fight || params.air) ? (
    <Viewing key={JSON.stringify(params)} state={state} params={params} />
  ) : null;
}

function Viewing({ state, params }: { state: HostState; params: Params }) {
  const visit = useVisit();
  const { value, problem } = useFetched(async () => {
    const [{ file, own }, { Screening }] = await Promise.all([
      recordAt(visit, state, params),
      import("../../viewer/Screening"),
    ]);
    return { own, Screening, match: await openRecord(visit.shell.engine, file) };
  });
  const turn = /^\d+$/.test(params.turn ?? "") ? params.turn : undefined;
  const actions = value?.own && (
    <a class="button button-plain" href={visit.inWorkbench({ ...value.own, ...(turn && { turn }) })}>
      <CodeXml size={18} aria-hidden="true" /> Open in the workbench
    </a>
  );
  return (
    <Dialog
      title={value?.match.story.sides.map(isolated).join(" v ") ?? "A match"}
      onClose={() => visit.stopWatching()}
      actions={actions}
    >
      {value ? (
        <value.Screening match={value.match} turn={turn ? Number(turn) : undefined} />
      ) : problem ? (
        <Refusal>{problem}</Refusal>
      ) : (
        <p class="row" role="status">
          Fetching the viewer… <progress aria-label="Fetching the viewer" />
        </p>
      )}
    </Dialog>
  );
}
