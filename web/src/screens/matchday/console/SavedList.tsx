import { Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ConfirmButton } from "../../../shell/ConfirmButton";
import { Name } from "../../../ui/Name";
import { timeInWords } from "../../../ui/words";

interface Props<Saved> {
  heading: string;
  noun: string;
  /** Ends the sentence on what deleting one does. */
  loss: string;
  store: { all(): Promise<Saved[]>; discard(id: string): Promise<void> };
  describe: (saved: Saved) => { title: string; progress?: string };
  actions: (saved: Saved) => ComponentChildren;
}

/** The events or the shows that this browser has. */
export function SavedList<Saved extends { id: string; savedAt: number }>(props: Props<Saved>) {
  const { heading, noun, loss, store, describe, actions } = props;
  const [all, setAll] = useState<Saved[]>([]);
  useEffect(() => void store.all().then(setAll, () => undefined), [store]);
  const remove = async (id: string) => {
    await store.discard(id);
    setAll(await store.all());
  };
  if (all.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{heading}</h2>
      <ul class="rows">
        {all.map((saved) => {
          const { title, progress } = describe(saved);
          const name = (
            <strong>
              <Name>{title}</Name>
            </strong>
          );
          return (
            <li key={saved.id}>
              <p class="grow">
                {name} <span class="muted">{[progress, timeInWords(saved.savedAt)].filter(Boolean).join(" · ")}</span>
              </p>
              {actions(saved)}
              <ConfirmButton
                icon={Trash2}
                label="Delete"
                question={`Delete this ${noun}?`}
                yes={`Delete ${noun}`}
                onConfirm={() => remove(saved.id)}
              >
                <p>
                  {name} goes from this browser for good, {loss}.
                </p>
              </ConfirmButton>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
