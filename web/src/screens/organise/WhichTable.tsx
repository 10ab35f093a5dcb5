import { useEffect, useState } from "preact/hooks";
import type { ContestStandings } from "../../engine/service.gen";
import { useShell } from "../../shell/shell";
import { SelectField } from "../../ui/fields";
import { isolated } from "../../ui/Name";
import { timeInWords } from "../../ui/words";
import type { OpenContest } from "./contest";

// As the service numbers the tables. The kept ones count from 1.
const [shown, live] = [0, -1];

/** One of a league's tables, and the menu that chooses it where there are several. */
export function useWhichTable(contest: OpenContest) {
  const { notices } = useShell();
  const view = contest.view.value;
  const [picked, setPicked] = useState(shown);
  const [other, setOther] = useState<{ which: number; standings: ContestStandings }>();
  const wanted = picked === live && !view.frozen ? shown : picked;
  useEffect(() => {
    if (wanted !== shown)
      contest
        .ask("contest.standings", wanted)
        .then((standings) => setOther({ which: wanted, standings }), notices.complain);
  }, [wanted, view]);
  const latest = isolated(view.standings.label || "Now");
  const options = [
    [String(shown), view.frozen ? "Frozen, as everyone sees it" : `${latest} (latest)`] as const,
    ...(view.frozen ? [[String(live), "Behind the freeze (spoilers)"] as const] : []),
    ...view.kept
      .toReversed()
      .map(({ which, label, at }) => [String(which), `${isolated(label)}, kept ${timeInWords(at)}`] as const),
  ];
  const picker =
    options.length > 1 ? (
      <SelectField
        label="Table"
        value={String(wanted)}
        options={options}
        onChange={(which) => setPicked(Number(which))}
      />
    ) : undefined;
  return { ...(other?.which === wanted ? other : { which: shown, standings: view.standings }), picker };
}
