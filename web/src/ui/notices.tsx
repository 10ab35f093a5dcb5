import { computed, signal } from "@preact/signals";
import { CircleAlert, CircleCheck, X } from "lucide-preact";
import { Button, IconButton } from "./Button";
import { messageOf } from "./errors";

interface Notice {
  text: string;
  problem?: boolean;
  action?: { label: string; run: () => void };
}

const notices = signal<readonly Notice[]>([]);

/** The problem on screen, if there is one. */
export const problem = computed(() => notices.value.find((notice) => notice.problem));

function remove(unwanted: (notice: Notice) => boolean): void {
  notices.value = notices.peek().filter((notice) => !unwanted(notice));
}

/** Says that something worked. With an action, such as Undo, it stays until it is dismissed. */
export function notify(text: string, action?: Notice["action"]): void {
  const notice = { text, action };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-4);
  if (!action) setTimeout(() => remove((other) => other === notice), 4000);
}

/** Says what went wrong, in place of any earlier problem. */
export function complain(cause: unknown, action?: Notice["action"]): void {
  clearProblems();
  notices.value = [...notices.peek(), { text: messageOf(cause), problem: true, action }];
}

export function clearProblems(): void {
  remove((notice) => notice.problem === true);
}

export function Notices() {
  return (
    <section class="notices" aria-label="Messages" aria-live="polite">
      {notices.value.map((notice) => {
        const Icon = notice.problem ? CircleAlert : CircleCheck;
        const dismiss = () => remove((other) => other === notice);
        const act = () => {
          dismiss();
          notice.action?.run();
        };
        return (
          <div key={notice.text} class={notice.problem ? "notice notice-problem" : "notice"}>
            <Icon size={20} aria-hidden="true" />
            <p role={notice.problem ? "alert" : undefined} class={notice.text.includes("\n") ? "listing" : undefined}>
              {notice.text}
            </p>
            {notice.action && <Button onClick={act}>{notice.action.label}</Button>}
            <IconButton icon={X} label="Dismiss" onClick={dismiss} />
          </div>
        );
      })}
    </section>
  );
}
