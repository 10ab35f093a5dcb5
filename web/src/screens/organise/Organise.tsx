import { useEffect } from "preact/hooks";
import { useShell } from "../../shell/shell";
import { useFileDrop } from "../../ui/files";
import { dropped } from "../../ui/folders";
import { Contest } from "./Contest";
import { Home } from "./Home";
import { Organiser } from "./organiser";
import { ReviewPage } from "./ReviewPage";
import "./organise.css";

export default function Organise() {
  const shell = useShell();
  const organiser = shell.get(Organiser);
  const route = shell.address.route.value;
  useEffect(() => {
    if (route.path === "/organise") void organiser.follow(route.params);
  }, [route]);
  useEffect(() => () => organiser.leave(), []);
  useFileDrop((files, transfer) => void organiser.take(dropped(files, transfer)));
  const [contest, review, busy] = [organiser.contest.value, organiser.review.value, organiser.busy.value];
  // A long list is left from its foot, and what follows it begins at the top.
  useEffect(() => void scrollTo(0, 0), [contest, review]);
  return (
    <div class="organise">
      <div class="stack" inert={busy !== undefined}>
        {review ? (
          <ReviewPage review={review} />
        ) : contest ? (
          <Contest key={Object.values(contest.place).join()} contest={contest} />
        ) : (
          <Home />
        )}
      </div>
      {busy && (
        <div class="organise-busy" role="status">
          <p>{busy}…</p>
          <progress aria-label={busy} />
        </div>
      )}
    </div>
  );
}
