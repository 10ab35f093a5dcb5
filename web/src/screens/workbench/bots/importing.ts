// Bringing in .java files, ZIPs of them, and missions.
import { base64Of } from "../../../engine/engine";
import type { BackupBot } from "../../../engine/service.gen";
import { isGame } from "../../../games/games";
import type { SavedBot } from "../../../library/format";
import { messageOf } from "../../../ui/errors";
import { classNameOf, isJava } from "../../../ui/files";
import { isolated } from "../../../ui/Name";
import { countOf } from "../../../ui/words";
import type { Workbench } from "../state/workbench";

/** Enough of a file, and of an archive, for the engine to tell that it is too large. */
const [fileBytes, archiveBytes] = [1 << 20, 33 << 20];
const mostRemarks = 10;

export const importable = ".java,.zip,.rar,.toml";

export async function importFiles(workbench: Workbench, files: File[]): Promise<void> {
  workbench.shell.notices.clearProblems();
  const work = new Import(workbench);
  for (const file of files) await work.attempt(file.name, () => work.takeFile(file));
  work.finish();
}

class Import {
  private readonly added: SavedBot[] = [];
  /** The bots that a file was found to be the same as. */
  private readonly held: SavedBot[] = [];
  private readonly remarks: string[] = [];
  private readonly before: SavedBot[];
  private attempts = 0;

  constructor(private readonly workbench: Workbench) {
    this.before = workbench.library.bots.peek();
  }

  /** One file's refusal does not stop the others. */
  attempt(name: string, work: () => Promise<void>): Promise<unknown> {
    return work().catch((cause: unknown) => this.remarks.push(`${isolated(name)}: ${messageOf(cause)}`));
  }

  async takeFile(file: File): Promise<void> {
    const { shell, missions } = this.workbench;
    if (isJava(file.name)) {
      await this.takeBot({ file: file.name, data: await base64Of(file.slice(0, fileBytes)) });
    } else if (/\.(zip|rar)$/i.test(file.name)) {
      const bots = await shell.engine.call("backup.read", { file: await base64Of(file.slice(0, archiveBytes)) });
      for (const bot of bots) await this.attempt(bot.file, () => this.takeBot(bot));
    } else if (/\.toml(\.txt)?$/i.test(file.name)) {
      const warnings = await missions.load(file.slice(0, fileBytes));
      if (warnings.length > 0) throw new Error(`It is loaded, but needs a look. ${warnings.join(" ")}`);
    } else throw new Error("only .java files, ZIPs of them and missions (.toml) can be imported");
  }

  private async takeBot(entry: BackupBot): Promise<void> {
    const { file, data, game: listed, label, plan, mission, beaten = [], edited = 0 } = entry;
    const { shell, library, bench, opening } = this.workbench;
    const read = await shell.engine.call("source.read", { file: data });
    const game = [listed, read.game].find(isGame) ?? bench.game.peek();
    const name = read.class || classNameOf(file);
    const draft = await opening.vouchedFor(game, { name, source: read.source, plan });
    if (mission) {
      this.attempts++;
      return library.merge(game, draft, mission, edited);
    }
    // Two bots of one download may differ in nothing but their labels.
    const same = library.holding(game, draft, label ? this.before : undefined);
    const bot = same ?? library.add(game, draft, label ?? (await library.playsAs(game, draft)));
    (same ? this.held : this.added).push(bot);
    for (const win of beaten) library.recordWin(bot.id, win);
  }

  finish(): void {
    const { shell, opening } = this.workbench;
    const unlisted = this.remarks.splice(mostRemarks).length;
    if (unlisted > 0) this.remarks.push(`And ${unlisted} more.`);
    if (this.remarks.length > 0) shell.notices.complain(this.remarks.join("\n"));
    const [first] = [...this.added, ...this.held];
    if (first) opening.open({ game: first.game, id: first.id });
    const missions = countOf(this.attempts, "mission");
    const outcome = [first && this.outcomeForBots(), this.attempts > 0 && `Took in your work on ${missions}.`];
    if (outcome.some(Boolean)) shell.notices.notify(outcome.filter(Boolean).join(" "));
  }

  private outcomeForBots(): string {
    const { added, held } = this;
    const [only] = added;
    const imported = !only ? "nothing new" : added.length === 1 ? isolated(only.label) : `${added.length} bots`;
    const repeats =
      held.length === 1
        ? ` One file is the same as ${isolated(held[0]?.label ?? "")}, which is there already.`
        : ` ${held.length} files are the same as bots that are there already.`;
    return `Imported ${imported} into My bots.${held.length > 0 ? repeats : ""}`;
  }
}
