import { Star } from "lucide-preact";

export function Stars({ earned, of }: { earned: number; of: number }) {
  return (
    <span class="mission-stars" role="img" aria-label={`${earned} of ${of} ${of === 1 ? "star" : "stars"}`}>
      {Array.from({ length: of }, (_, index) => (
        <Star key={index} size={16} class={index < earned ? "mission-earned" : undefined} aria-hidden="true" />
      ))}
    </span>
  );
}
