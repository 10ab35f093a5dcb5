// How a gauntlet's figures and verdicts are written.
import { Equal, TrendingDown, TrendingUp } from "lucide-preact";
import { duelPoints, type SeriesEstimate as Estimate } from "../../../engine/service.gen";

export const scales = {
  score: {
    title: "Mean score",
    outOf: ` of ${duelPoints}`,
    best: duelPoints,
    write: (value: number) => value.toFixed(2),
  },
  "win rate": { title: "Win rate", outOf: "", best: 1, write: (value: number) => `${Math.round(value * 100)}%` },
};
export type Scale = (typeof scales)["score"];

export const verdicts = {
  better: { icon: TrendingUp, words: "Better than" },
  worse: { icon: TrendingDown, words: "Worse than" },
  "too close": { icon: Equal, words: "Too close to tell from" },
};

export const interval = ({ low, high }: Estimate, { write }: Scale) =>
  low === high ? "exact" : `${write(low)} to ${write(high)}`;
