// An event's files, in and out.
import { base64Of } from "../../../engine/engine";
import type { Shell } from "../../../shell/shell";
import { download, downloadCSV, fileNameOf } from "../../../ui/files";
import { BrowserKeeper } from "./browser-keeper";
import { Session } from "./session";

export const isEventFile = (file: File) => /\.json$/i.test(file.name);

export async function importEvent(shell: Shell, file: File): Promise<Session> {
  const { eventBytes } = await shell.engine.call("event.limits", null);
  if (file.size > eventBytes)
    throw new Error(`${file.name} is over ${eventBytes / 2 ** 20} MB, the limit for an event.`);
  const [params, keeper] = [{ file: await base64Of(file) }, new BrowserKeeper(shell)];
  return Session.open(keeper, keeper.call("event.import", params));
}

const fileStem = (day: Session) => fileNameOf(day.view.peek().setup.title);

export async function exportEvent(day: Session): Promise<void> {
  download(`${fileStem(day)}.event.json`, await day.ask("event.export", null), "application/json");
}

export const exportTable = (day: Session, subject: string, csv: string) =>
  downloadCSV(`${fileStem(day)}-${subject}.csv`, csv);
