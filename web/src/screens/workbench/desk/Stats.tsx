import { useState } from "preact/hooks";
import { StatsEditor } from "../../../roster/StatsEditor";
import { useAnswer } from "../../../shell/use-answer";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { isolated } from "../../../ui/Name";
import { useWorkbench } from "../state/workbench";

/** The sliders for a digimon that is written in Java. They rewrite its `// stats:` comment. */
export function Stats({ stats, onClose }: { stats: string; onClose: () => void }) {
  const workbench = useWorkbench();
  const { bench, trials, shell } = workbench;
  const [keyed, setKeyed] = useState(stats);
  const rules = trials.matchup.value.rules ?? "";
  const { value: spending, error } = useAnswer("digiwar.budget", { stats: keyed, rules });
  const apply = async () => {
    bench.editSource(await shell.engine.call("source.stats", { source: bench.draft.peek().source, stats: keyed }));
    onClose();
    void workbench.run();
  };
  const actions = (
    <Button
      kind="primary"
      disabled={!spending || error !== undefined}
      onClick={() => apply().catch(shell.notices.complain)}
    >
      Use these stats
    </Button>
  );
  return (
    <Dialog title={`${isolated(bench.label.value)}'s stats`} onClose={onClose} actions={actions}>
      <StatsEditor value={keyed} rules={rules} onChange={setKeyed} />
    </Dialog>
  );
}
