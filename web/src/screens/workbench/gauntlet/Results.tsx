import { Download, Eye } from "lucide-preact";
import type { GauntletLine, GauntletReport, Loss } from "../../../pool/gauntlet";
import { useShell } from "../../../shell/shell";
import { Button, IconButton } from "../../../ui/Button";
import { downloadCSV, fileNameOf } from "../../../ui/files";
import { Name } from "../../../ui/Name";
import { Warning } from "../../../ui/Warning";
import { Scrolling } from "../understand/Scrolling";
import { type Measurement, Measuring } from "./measuring";
import { interval, type Scale, scales, verdicts } from "./scales";

export function Results({ measurement }: { measurement: Measurement }) {
  const { report, state, progress, timeLeft } = measurement;
  const measuring = useShell().get(Measuring);
  const changed = measuring.changedSince(measurement);
  const watch = (loss: Loss) => measuring.watchLoss(measurement, loss);
  return (
    <>
      {changed && <Warning>{changed} has changed since this was measured. Press Start to measure again.</Warning>}
      <div class="gauntlet-headline" role="status">
        {state === "playing" && <progress aria-label="Matches played" value={progress} />}
        {state === "playing" && timeLeft && (
          <p class="muted" aria-live="off">
            {timeLeft}
          </p>
        )}
        {state === "cancelled" && (
          <p class="muted">Cancelled{report && ": these are the matches played until then"}.</p>
        )}
        {state === "done" && report && <Headline report={report} version={measurement.old?.number} onWatch={watch} />}
      </div>
      {report && (
        <Scrolling class="gauntlet-table" label="Results by opponent">
          <table class="table">
            <thead>
              <tr>
                <th scope="col">Against</th>
                <th scope="col" class="number">
                  {scales[report.measure].title}
                </th>
                <th scope="col">95% interval</th>
                {measurement.old && (
                  <>
                    <th scope="col" class="number">
                      Before
                    </th>
                    <th scope="col">Now</th>
                  </>
                )}
                <th scope="col" class="number">
                  Worst loss
                </th>
              </tr>
            </thead>
            <tbody>
              {report.opponents.map((line, index) => (
                <Row
                  key={index}
                  line={line}
                  scale={scales[report.measure]}
                  compared={!!measurement.old}
                  onWatch={watch}
                />
              ))}
            </tbody>
          </table>
        </Scrolling>
      )}
    </>
  );
}

function Headline({
  report,
  version,
  onWatch,
}: {
  report: GauntletReport;
  version?: number;
  onWatch: (loss: Loss) => void;
}) {
  const { engine, notices } = useShell();
  const { overall, rank, opponents, verdict } = report;
  const { worst, closest, old } = overall;
  const offered = worst ?? closest;
  const scale = scales[report.measure];
  const judged = verdict && verdicts[verdict];
  const save = () =>
    engine
      .call("gauntlet.csv", report)
      .then((csv) => downloadCSV(`${fileNameOf(`${overall.name} gauntlet`)}.csv`, csv), notices.complain);
  return (
    <>
      {judged && old && (
        <p class="gauntlet-verdict" data-verdict={verdict}>
          <judged.icon size={22} aria-hidden="true" />
          <strong>
            {judged.words} version {version}
          </strong>{" "}
          <span>
            {scale.write(old.mean)} then and {scale.write(overall.mean)} now, on the same seeds
          </span>
        </p>
      )}
      <p class="gauntlet-figure">
        <span>Rank</span>{" "}
        <span>
          <strong>{rank}</strong> of {opponents.length + 1}
        </span>
      </p>
      <p class="gauntlet-figure">
        <span>{scale.title}</span>{" "}
        <span>
          <strong>{scale.write(overall.mean)}</strong>
          {scale.outOf} ({interval(overall, scale)})
        </span>
      </p>
      <div class="row">
        {!worst && <span class="bench-good">It never lost.</span>}
        {offered && (
          <Button icon={Eye} onClick={() => onWatch(offered)}>
            {worst ? "Watch the worst loss" : "Watch the closest match"}
          </Button>
        )}
        <IconButton icon={Download} label="Download as CSV" onClick={save} />
      </div>
    </>
  );
}

function Row({
  line,
  scale,
  compared,
  onWatch,
}: {
  line: GauntletLine;
  scale: Scale;
  compared: boolean;
  onWatch: (loss: Loss) => void;
}) {
  const { name, worst, old, verdict, played } = line;
  const along = (value: number) => `${(100 * value) / scale.best}%`;
  return (
    <tr>
      <th scope="row">
        <Name>{name}</Name>
      </th>
      <td class="number">{played > 0 && <strong>{scale.write(line.mean)}</strong>}</td>
      <td>
        {played > 0 && (
          <span class="gauntlet-interval">
            <span
              class="gauntlet-bar"
              data-lead={Math.sign(line.mean - scale.best / 2)}
              style={{ "--low": along(line.low), "--mean": along(line.mean), "--high": along(line.high) }}
            />
            <span class="muted">{interval(line, scale)}</span>
          </span>
        )}
      </td>
      {compared && (
        <>
          <td class="number muted">{played > 0 && old && scale.write(old.mean)}</td>
          <td data-verdict={verdict}>{verdict !== "too close" && verdict}</td>
        </>
      )}
      <td class="number">
        {worst && <IconButton icon={Eye} label={`Watch the worst loss to ${name}`} onClick={() => onWatch(worst)} />}
      </td>
    </tr>
  );
}
