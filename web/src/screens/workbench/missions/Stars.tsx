import { Star } from "lucide-preact";
import { countOf } from "../../../ui/words";

export function Stars({ earned, of }: { earned: number; of: number }) {
  return (
    <span class="mission-stars" role="img" aria-label={`${earned} of ${countOf(of, "star")}`}>
      {Array.from({ length: of }, (_, index) => (
        <Star key={index} size={16} class={index < earned ? "mission-earned" : undefined} aria-hidden="true" />
      ))}
    </span>
  );
}
