import { Dialog } from "../ui/Dialog";

const bindings: [keys: string[], action: string][] = [
  [["Space"], "Play or pause"],
  [["←", "→"], "Step back or forward"],
  [["[", "]"], "Go to the previous or next key moment"],
  [["Home", "End"], "Go to the start or the end"],
  [["R"], "Replay"],
  [["-", "+"], "Slower or faster"],
  [["L"], "Fast-forward the lulls, or not"],
  [["H"], "Highlights"],
  [["S"], "Spoiler-free"],
  [["P"], "Show or hide planned paths, in Rocket Bots"],
  [["M"], "Sound on or off"],
  [["F"], "Full screen"],
  [["?"], "This list"],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="key-list">
        {bindings.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
