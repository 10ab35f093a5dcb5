import { useShell } from "../shell/shell";
import { useAnswer } from "../shell/use-answer";
import "./roster.css";

/** How points are shared out, as one bar. What lies past the budget is hatched. */
export function StatsBar({ points }: { points: readonly number[] }) {
  const { catalog } = useShell();
  const total = points.reduce((sum, part) => sum + part, 0);
  const share = (part: number) => ({ width: `${(100 * part) / Math.max(total, catalog.budget)}%` });
  return (
    <span class="stats-bar" aria-hidden="true">
      {points.map((part, index) => part > 0 && <span key={index} class={`stat-${index}`} style={share(part)} />)}
      {total > catalog.budget && <span class="stats-cut" style={share(total - catalog.budget)} />}
    </span>
  );
}

/** What points buy, in a phrase: "80 HP, 160 MP, spells of 16". */
export function useStatsInWords(points: readonly number[], rules: string): string | undefined {
  return useAnswer("digiwar.budget", { stats: points.join(), rules }).value?.brief;
}

export function StatsInWords({ points, rules }: { points: readonly number[]; rules: string }) {
  return <>{useStatsInWords(points, rules)}</>;
}
