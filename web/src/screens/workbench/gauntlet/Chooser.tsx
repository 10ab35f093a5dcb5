import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Entrants } from "../../../results/Entrants";
import { type Choice, choicesFor } from "../../../roster/choices";
import { useShell } from "../../../shell/shell";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { countOf } from "../../../ui/words";
import { useWorkbench } from "../state/workbench";
import "../../../results/results.css";

/** Those of the roster that have these keys. Without any, every built-in. */
export function useChosen(keys?: string[], of?: Props["of"]): Choice[] {
  const [shell, game] = [useShell(), useWorkbench().bench.game.value];
  const wanted = keys ?? shell.catalog.builtIns[game]?.map(({ name }) => name);
  return choicesFor(shell, game, of).filter(({ key }) => wanted?.includes(key));
}

interface Props {
  chosen: Choice[];
  onChange: (keys: string[]) => void;
  words?: { noun: string; title: string; label: string };
  of?: "team" | "member";
}

const ofOpponents = { noun: "opponent", title: "Who to play", label: "Opponents" };

/** A button that counts who is chosen, and opens the roster to change that. */
export function Chooser({ chosen, onChange, words = ofOpponents, of }: Props) {
  const { game } = useWorkbench().bench;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const actions = (
    <Button kind="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <>
      <Button icon={Users} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {countOf(chosen.length, words.noun)}
      </Button>
      {open && (
        <Dialog title={words.title} onClose={close} actions={actions}>
          <div class="bench-chooser">
            <Entrants
              game={game.value}
              label={words.label}
              of={of}
              value={chosen.map(({ key }) => key).join()}
              onChange={(list) => onChange(list.split(","))}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
