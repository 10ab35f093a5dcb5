import { ArrowLeft, ArrowLeftRight, Heart, Sparkles, Swords, X } from "lucide-preact";
import { StatsEditor } from "../../roster/StatsEditor";
import { Button, IconButton } from "../../ui/Button";
import { movedEarlier, type StepsProps } from "../steps";
import "./plan.css";

const icons = { ATTACK: Swords, MATTACK: Sparkles, HEAL: Heart, TAG: ArrowLeftRight };

export function MovePlan({ plan, rules, onChange }: StepsProps) {
  const moves = plan.steps.split(",");
  const order = (next: string[]) => onChange({ ...plan, steps: next.join(",") });
  return (
    <>
      <h2>Share out its points</h2>
      <StatsEditor value={plan.stats ?? ""} rules={rules} onChange={(stats) => onChange({ ...plan, stats })} />
      <h2>
        Order its moves <small>After the last, it starts again.</small>
      </h2>
      <ol class="plan-moves" aria-label="Moves">
        {moves.map((move, index) => (
          <li key={index} data-move={move}>
            {index > 0 && (
              <IconButton
                icon={ArrowLeft}
                label={`Make move ${index + 1} earlier`}
                onClick={() => order(movedEarlier(moves, index))}
              />
            )}
            <span>{move}</span>
            <IconButton
              icon={X}
              label={`Remove move ${index + 1}`}
              disabled={moves.length === 1}
              onClick={() => order(moves.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        <span class="muted">Add</span>
        {Object.entries(icons).map(([move, icon]) => (
          <Button key={move} icon={icon} aria-label={`Add ${move}`} onClick={() => order([...moves, move])}>
            {move}
          </Button>
        ))}
      </div>
    </>
  );
}
