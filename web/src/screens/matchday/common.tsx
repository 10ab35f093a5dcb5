import { useEffect, useState } from "preact/hooks";
import type { EventPapers, EventSchoolView } from "../../engine/service.gen";
import { useShell } from "../../shell/shell";
import type { Session } from "./event/session";

export interface DayProps {
  day: Session;
}

export const countingOf = ({ submissions }: EventSchoolView) => submissions.find(({ state }) => state === "counts");

/** The long lists, which are fetched only by the views that show them. */
export function usePapers(day: Session): EventPapers | undefined {
  const [papers, setPapers] = useState<EventPapers>();
  const { complain } = useShell().notices;
  const { steps } = day.view.value;
  useEffect(() => {
    let wanted = steps >= 0;
    day.ask("event.papers", null).then(
      (answer) => wanted && setPapers(answer),
      (cause: unknown) => wanted && complain(cause),
    );
    return () => {
      wanted = false;
    };
  }, [day, steps, complain]);
  return papers;
}
