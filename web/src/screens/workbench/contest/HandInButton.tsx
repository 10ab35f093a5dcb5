import { Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { latestPass } from "../../../host/passes";
import { Button } from "../../../ui/Button";
import { isolated } from "../../../ui/Name";
import { useWorkbench } from "../state/workbench";

/** For someone who has joined a contest of the game on the bench. */
export function HandInButton() {
  const { bench, dialog } = useWorkbench();
  // They may join in another tab.
  const [, redraw] = useState<unknown>();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  const joined = latestPass(bench.game.value)?.joined;
  if (!joined || bench.opened.value.mission) return null;
  return (
    <Button
      icon={Upload}
      aria-haspopup="dialog"
      title={`To ${isolated(joined.title)}, as ${isolated(joined.name)}`}
      onClick={() => (dialog.value = "handIn")}
    >
      Hand in
    </Button>
  );
}
