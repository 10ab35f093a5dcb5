import { FileArchive, FolderOpen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Cancelled } from "../../engine/engine";
import type { Answer, Method, Question } from "../../engine/types";
import { useShell } from "../../shell/shell";
import { FileButton } from "../../ui/fields";
import { download, fileNameOf } from "../../ui/files";
import { folderOf } from "../../ui/folders";
import type { OpenContest } from "./contest";
import { Organiser } from "./organiser";

export interface ContestProps {
  contest: OpenContest;
}

/** Where a class's work goes. A drop anywhere on the screen does the same. */
export function DropZone({ children }: { children: ComponentChildren }) {
  const organiser = useShell().get(Organiser);
  return (
    <div class="organise-drop">
      <p>{children}</p>
      <div class="row">
        <FileButton
          kind="primary"
          icon={FileArchive}
          multiple
          accept=".zip,.rar,.java"
          onFiles={(files) => organiser.take({ files, folders: [] })}
        >
          Choose the download
        </FileButton>
        <FileButton
          icon={FolderOpen}
          folder
          onFiles={(files) => organiser.take({ files: [], folders: [folderOf(files)] })}
        >
          Choose a folder
        </FileButton>
      </div>
    </div>
  );
}

/** Asks the contest again whenever it or the question changes. The last answer stays through the wait, and a refusal gives none. */
export function useAsked<M extends Method>(contest: OpenContest, method: M, params: Question<M> | undefined) {
  const [answer, setAnswer] = useState<Answer<M>>();
  const [view, question] = [contest.view.value, JSON.stringify(params)];
  const { notices } = useShell();
  useEffect(() => {
    let current = true;
    if (params === undefined) setAnswer(undefined);
    else
      contest.ask(method, params).then(
        (value) => current && setAnswer(value),
        (cause: unknown) => {
          if (!current || cause instanceof Cancelled) return;
          setAnswer(undefined);
          notices.complain(cause);
        },
      );
    return () => {
      current = false;
    };
  }, [contest, view, method, question]);
  return answer;
}

export const fileStem = (contest: OpenContest) => fileNameOf(contest.view.peek().title);

export async function exportContest(contest: OpenContest): Promise<void> {
  const { ending, text } = await contest.exported();
  download(fileStem(contest) + ending, text, "application/json");
}
