import type { EventDesk, EventPlanned, TournamentChoice } from "../engine/service.gen";
import type { Pair } from "../engine/types";

/** The active digimon, then its partner. */
export type SchoolPick = Pair<TournamentChoice>;

export interface Confirmed {
  pick: SchoolPick;
  confirmed: Pair<string>;
}

/** What a form needs, at the laptop or on a school's phone. */
export interface PickProps {
  desk: EventDesk;
  rules: string;
  autoPick: () => Promise<SchoolPick>;
  /** Locks the fight that is due, which is called as soon as both schools have. Without it, every pick is a plan. */
  lock?: (chosen: Confirmed) => Promise<unknown>;
  /** Sets picks that can change until the organiser calls their fights. */
  plan: (picks: EventPlanned[]) => Promise<unknown>;
  close: () => void;
}

/** A pick with the fingerprints that the school was shown for it. */
export function confirming({ submission }: EventDesk, pick: SchoolPick): Confirmed {
  const fingerprintOf = ({ digimon }: TournamentChoice) => submission?.files[digimon]?.sha256 ?? "";
  return { pick, confirmed: [fingerprintOf(pick[0]), fingerprintOf(pick[1])] };
}
