// League shows in this browser. Each holds its own matches, so it outlives the league that it presents.
import { createStore, del, get, set, update, values } from "idb-keyval";
import type { Show } from "../engine/service.gen";
import { newId } from "./events";

export interface SavedShow {
  id: string;
  show: Show;
  savedAt: number;
  /** The league's code, if a host keeps it. */
  contest?: string;
  /** The scene that it has reached. */
  scene: number;
}

const newestVersion = 1;

export class Shows {
  private readonly store = createStore("botarena-shows", "shows-1");

  async add(show: Show, contest?: string): Promise<SavedShow> {
    const saved = {
      id: newId(),
      show,
      contest,
      savedAt: Date.now(),
      scene: 0,
    };
    await set(saved.id, saved, this.store);
    return saved;
  }

  async withId(id: string): Promise<SavedShow> {
    const saved = await get<SavedShow>(id, this.store);
    if (!saved) throw new Error("That show is not saved in this browser.");
    if (saved.show.version > newestVersion) throw new Error("That show is from a newer Bot Arena: update to play it.");
    return saved;
  }

  reach(id: string, scene: number): Promise<void> {
    return update<SavedShow | undefined>(id, (saved) => saved && { ...saved, scene }, this.store);
  }

  /** The latest first. */
  async all(): Promise<SavedShow[]> {
    return (await values<SavedShow>(this.store)).filter(Boolean).toSorted((a, b) => b.savedAt - a.savedAt);
  }

  discard(id: string): Promise<void> {
    return del(id, this.store);
  }
}
