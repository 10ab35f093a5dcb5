import { ArrowRight, CodeXml, LogIn, Presentation, Tv } from "lucide-preact";
import { isOnHost } from "../../host/passes";

const ways = [
  { href: "#/rocket", icon: Tv, title: "Watch", text: "Set up any duel or fight." },
  { href: "#/workbench", icon: CodeXml, title: "Write a bot", text: "Real Java, with nothing to install." },
  { href: "#/organise", icon: Presentation, title: "Organise", text: "A class league, or a match day for a hall." },
];

/** On a host it comes first, and takes the place of Organise: the organiser has a link of their own. */
const joining = { href: "#/contest", icon: LogIn, title: "Join a contest", text: "With the code on the projector." };

/** Stands above the picture where the introduction is below the first screenful. */
export function OnNow() {
  return (
    <div class="on-now">
      <span class="muted">On now: Rocket Bots</span>
      <a href="#/digiwar">
        Watch Digiwar <ArrowRight size={16} aria-hidden="true" />
      </a>
    </div>
  );
}

export function Intro() {
  return (
    <section class="panel intro" aria-labelledby="intro-title">
      <h1 id="intro-title">
        Programs fight. <span>You call the shots.</span>
      </h1>
      <p class="muted">
        Two programming contests, played in your browser: Rocket Bots, on now, and <a href="#/digiwar">Digiwar</a>.
      </p>
      {(isOnHost() ? [joining, ...ways.slice(0, -1)] : ways).map((way) => (
        <a key={way.href} class="way" href={way.href}>
          <way.icon size={22} aria-hidden="true" />
          <span>
            <strong>{way.title}</strong> {way.text}
          </span>
          <ArrowRight size={18} aria-hidden="true" />
        </a>
      ))}
    </section>
  );
}
