import { useAnswer } from "../engine/use-answer";
import "./roster.css";

/** The creature that a digimon of this name is drawn as. `size` is in pixels; CSS may override it. */
export function Portrait({ name, size = 48 }: { name: string; size?: number }) {
  const svg = useAnswer("digiwar.portrait", name).value ?? '<svg xmlns="http://www.w3.org/2000/svg"/>';
  return (
    <img class="portrait" alt="" width={size} height={size} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
  );
}
