import { useRef, useState } from "preact/hooks";
import { catalog } from "../../engine/catalog";
import { engine } from "../../engine/engine";
import { Field } from "../../ui/fields";
import type { SchoolPick } from "./api";
import { PickDialog, type PickProps } from "./PickDialog";

const letters = "ABCDEFGHIJ";
/** As long as any other pick, so that the hall cannot tell it by its dots. */
const sameAsLast = "==";

/** The form for a screen that the whole hall sees. Neither its fields nor its messages give a pick away. */
export function MaskedPick(props: PickProps) {
  const { submission, rules, last } = props;
  const [keyed, setKeyed] = useState({ digimons: "", active: "", partner: "" });
  const warned = useRef("");

  const fill = ([active, partner]: SchoolPick) => {
    const digimons = letters.charAt(active.digimon) + letters.charAt(partner.digimon);
    setKeyed({ digimons, active: active.points.join(), partner: partner.points.join() });
  };

  async function choiceOf(place: 0 | 1, typedStats: string) {
    const repeated = keyed.digimons === sameAsLast ? last?.[place] : undefined;
    const digimon = repeated?.digimon ?? letters.indexOf(keyed.digimons[place]?.toUpperCase() ?? "?");
    const usual = repeated?.points ?? submission.files[digimon]?.points;
    if (!usual || (!repeated && new Set(keyed.digimons.toUpperCase()).size < 2)) {
      throw new Error("Key in two different letters from A to J.");
    }
    const stats = typedStats.trim().replace(/[\s,]+/g, ",") || usual.join();
    const spending = await engine.call("digiwar.budget", { stats, rules }).catch(() => {
      throw new Error(
        `The ${place === 0 ? "active digimon" : "partner"}'s stats must be seven whole numbers, none negative.`,
      );
    });
    const over = spending.keyed.reduce((sum, points) => sum + points, -catalog.budget);
    return { choice: { digimon, points: spending.keyed }, over: Math.max(0, over) };
  }

  async function read(): Promise<SchoolPick> {
    const [active, partner] = await Promise.all([choiceOf(0, keyed.active), choiceOf(1, keyed.partner)]);
    if (active.over + partner.over > 0 && warned.current !== JSON.stringify(keyed)) {
      warned.current = JSON.stringify(keyed);
      throw new Error(
        `The ${catalog.budget}-point budget cuts ${active.over} points from the active digimon's last stats and ${partner.over} from the partner's. Lock again to accept that.`,
      );
    }
    return [active.choice, partner.choice];
  }

  // "one-time-code" keeps the browser from offering to remember it as a password.
  const masked = (name: keyof typeof keyed, label: string, maxLength?: number) => (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="password"
          autocomplete="one-time-code"
          maxLength={maxLength}
          value={keyed[name]}
          onInput={({ currentTarget: { value } }) => setKeyed((before) => ({ ...before, [name]: value }))}
        />
      )}
    </Field>
  );

  return (
    <PickDialog {...props} fill={fill} read={read}>
      <ul class="fingerprints lettered">
        {submission.files.map((file, index) => (
          <li key={file.name}>
            <kbd>{letters[index]}</kbd> <span>{file.digimon}</span> <code>{file.short}</code>
          </li>
        ))}
      </ul>
      <div class="intake-fields">
        {masked("digimons", "Two letters, the active digimon first", 2)}
        {masked("active", "Active digimon's stats (optional)")}
        {masked("partner", "Partner's stats (optional)")}
      </div>
      <p class="muted">
        Stats are seven numbers with commas or spaces: HP, MP, PA, MA, PD, AA, DA. Left empty, a digimon has its own.
        {last && (
          <>
            {" "}
            Key in <kbd>{sameAsLast}</kbd> to repeat your last pick without the hall seeing you press the button.
          </>
        )}
      </p>
    </PickDialog>
  );
}
