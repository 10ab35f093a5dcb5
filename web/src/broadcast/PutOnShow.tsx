import { MonitorPlay } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Show } from "../engine/service.gen";
import { Shows } from "../saved/shows";
import { addressOf } from "../shell/address";
import { useShell } from "../shell/shell";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";

interface Props {
  plan: (minutes: number) => Promise<Show>;
  /** The league's code, if a host keeps it. */
  contest?: string;
  disabled?: boolean;
}

/** Asks how long a league's show may last, saves it, and takes it to the console. */
export function PutOnShow({ plan, contest, disabled }: Props) {
  const shell = useShell();
  const [minutes, setMinutes] = useState("15");
  const [preparing, setPreparing] = useState(false);
  const start = async (event: Event) => {
    event.preventDefault();
    shell.notices.clearProblems();
    setPreparing(true);
    try {
      const { id } = await shell.get(Shows).add(await plan(Number(minutes)), contest);
      shell.address.navigate(addressOf("/matchday", { tab: "shows", show: id }));
    } catch (cause) {
      shell.notices.complain(cause);
    }
    setPreparing(false);
  };
  return (
    <form class="row" style={{ alignItems: "end" }} onSubmit={start}>
      <Field label="Minutes that it may last">
        {(id) => (
          <input id={id} type="number" required value={minutes} onInput={(e) => setMinutes(e.currentTarget.value)} />
        )}
      </Field>
      <Button type="submit" icon={MonitorPlay} disabled={disabled || preparing}>
        {preparing ? "Getting ready…" : "Put it on the projector"}
      </Button>
    </form>
  );
}
