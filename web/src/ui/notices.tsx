import { signal } from "@preact/signals";
import { CircleAlert, CircleCheck, X } from "lucide-preact";
import { Button, IconButton } from "./Button";
import { messageOf } from "./errors";

interface Notice {
  text: string;
  problem?: boolean;
  action?: { label: string; run: () => void };
}

/** For each letter of a message. */
const readingMillis = 60;

/** The messages in the corner of the page. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  /** Says that something worked. With an action, such as Undo, it stays until it is dismissed. */
  readonly notify = (text: string, action?: Notice["action"]): void => {
    const notice = { text, action };
    this.shown.value = [...this.shown.peek().filter((other) => other.text !== text), notice].slice(-4);
    if (!action) setTimeout(() => this.dismiss(notice), Math.max(4000, readingMillis * text.length));
  };

  /** Says what went wrong, in place of any earlier problem. */
  readonly complain = (cause: unknown, action?: Notice["action"]): void => {
    this.clearProblems();
    this.shown.value = [...this.shown.peek(), { text: messageOf(cause), problem: true, action }];
  };

  /** Runs something that may be refused, and says why if it is. */
  readonly attempt = async (work: () => unknown): Promise<void> => {
    this.clearProblems();
    try {
      await work();
    } catch (cause) {
      this.complain(cause);
    }
  };

  readonly clearProblems = (): void => {
    this.shown.value = this.shown.peek().filter((notice) => !notice.problem);
  };

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }
}

export function NoticeList({ notices }: { notices: Notices }) {
  return (
    <section class="notices" aria-label="Messages" aria-live="polite">
      {notices.shown.value.map((notice) => {
        const Icon = notice.problem ? CircleAlert : CircleCheck;
        const dismiss = () => notices.dismiss(notice);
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
