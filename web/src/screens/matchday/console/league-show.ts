import { computed, signal } from "@preact/signals";
import type { Table } from "../../../broadcast/link";
import { openRecord } from "../../../engine/engine";
import type { Show, ShowScene } from "../../../engine/service.gen";
import { type SavedShow, Shows } from "../../../saved/shows";
import type { Shell } from "../../../shell/shell";
import type { Air, Item } from "./air";

/** Plays a league's show, scene by scene, as the engine planned it. */
export class LeagueShow {
  /** The show that was put on last. */
  readonly latest = signal<SavedShow>();

  /** The show, until something else is cued. */
  readonly onAir = computed(() => (this.air.playing.value?.kind === "show" ? this.latest.value : undefined));

  constructor(
    private readonly shell: Shell,
    private readonly air: Air,
  ) {}

  /** Makes a saved show the one that is followed, and gives the scene that it has reached. */
  async open(id: string, scene?: number): Promise<Item> {
    const saved = await this.shell.get(Shows).withId(id);
    const item = await this.itemOf({ ...saved, scene: scene ?? saved.scene });
    this.reach({ ...saved, scene: scene ?? saved.scene });
    return item;
  }

  /** A show that is paused stays so. The last scene stays up. */
  async skipTo(scene: number): Promise<void> {
    const [saved, before] = [this.onAir.peek(), this.air.playing.peek()];
    if (!saved?.show.scenes[scene]) return;
    const item = await this.itemOf({ ...saved, scene });
    const now = this.air.playing.peek();
    if (now?.id !== before?.id) return;
    this.reach({ ...saved, scene });
    if (now?.clock.since === null) this.air.pauseAt(0, item);
    else this.air.play(item);
  }

  private reach(saved: SavedShow): void {
    this.latest.value = saved;
    this.shell.get(Shows).reach(saved.id, saved.scene).catch(this.shell.notices.complain);
  }

  private async itemOf({ id, show, scene: index }: SavedShow): Promise<Item> {
    const scene = show.scenes[index];
    if (!scene) throw new Error("The show is damaged.");
    const item = { kind: "show", id: `${id} scene ${index}`, title: show.title, seconds: scene.seconds } as const;
    if (!scene.record || !scene.cut) return { ...item, table: tableOf(show, scene) };
    const match = await openRecord(this.shell.engine, scene.record);
    return { ...item, match, cut: scene.cut, caption: { label: scene.label } };
  }
}

function tableOf(show: Show, { label, rows = show.final, revealed }: ShowScene): Table {
  return {
    heading: label,
    columns: [show.measure, "Met"],
    rows: rows.map(({ id, place, name, figure, met }) => ({ id, place, name, figures: [figure, met] })),
    revealed,
  };
}
