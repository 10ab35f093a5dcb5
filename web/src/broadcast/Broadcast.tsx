import { useEffect, useState } from "preact/hooks";
import logo from "../ui/logo.svg";
import { Name } from "../ui/Name";
import { SideBadge } from "../ui/SideBadge";
import { boutLabel } from "./board";
import { useBreak } from "./break";
import type { Witness } from "./clock";
import { Join, JoinAside, JoinFoot } from "./Join";
import type { Cue, Tape } from "./link";
import { MatchScene } from "./MatchScene";
import { Podium } from "./Podium";
import { Score } from "./parts";
import { Result } from "./Result";
import { LastSeen, type Position, Standings, standingsTable } from "./Standings";
import { Title } from "./Title";
import { Versus } from "./Versus";
import "./broadcast.css";
import "./cards.css";
import "./tables.css";

interface Props {
  cue: Cue;
  tape?: Tape;
  witness: Witness;
  /** The console's small copy, which plays no matches of its own. */
  monitor?: boolean;
}

/** The show, scaled to fill its parent. */
export function Broadcast({ cue, tape, witness, monitor = false }: Props) {
  const filler = useBreak(cue.scene === "break" && !monitor ? cue.reel : undefined);
  const playing = cue.scene === "match" && tape?.id === cue.tape ? { ...cue, match: tape.match } : filler;
  const [lastSeen] = useState(() => new Map<string, Position>());
  useEffect(() => () => lastSeen.clear(), [lastSeen, cue.title]);
  const Heading = monitor ? "p" : "h1";
  return (
    <div class="broadcast night" data-scene={cue.scene}>
      <div class="show">
        <div class="show-head">
          <img src={logo} alt="" />
          <Heading class="show-title">
            <Name>{cue.title}</Name>
          </Heading>
          {playing?.caption.score && (
            <div class="show-score">
              <SideBadge side={0} />
              <Score score={playing.caption.score} />
              <SideBadge side={1} />
            </div>
          )}
          <p class="show-label">{playing?.caption.label ?? labelOf(cue)}</p>
        </div>
        <div class="show-body">
          <MatchScene playing={playing} witness={witness} />
          {!playing && (
            <div key={cue.scene} class="scene">
              <LastSeen.Provider value={lastSeen}>
                <Scene cue={cue} />
              </LastSeen.Provider>
            </div>
          )}
        </div>
        {cue.invitation && cue.scene !== "join" && <JoinFoot {...cue.invitation} />}
      </div>
    </div>
  );
}

function labelOf(cue: Cue): string {
  if (!("board" in cue)) return "";
  const bout = { next: cue.board.next, result: cue.board.last }[cue.scene as string];
  return bout ? boutLabel(bout, cue.board) : "Digiwar";
}

function Scene({ cue }: { cue: Cue }) {
  switch (cue.scene) {
    case "title":
      return <Title board={cue.board} />;
    case "next":
      return cue.board.next && <Versus next={cue.board.next} split={cue.split} />;
    case "result":
      return cue.board.last && <Result last={cue.board.last} />;
    case "standings":
      return <Standings table={standingsTable(cue.board, cue.frozen)} />;
    case "table":
      return <Standings key={cue.table.heading} table={cue.table} />;
    case "ladder":
      return (
        <div class="ladder-scene">
          <Standings table={cue.table} />
          {cue.invitation && <JoinAside {...cue.invitation} />}
        </div>
      );
    case "podium":
      return <Podium standings={cue.board.standings} />;
    case "break":
      return <Card heading="Break" line="Highlights and exhibitions are playing." />;
    case "match":
      return <Card heading="Stand by" line={cue.caption.label} />;
    case "join":
      return cue.invitation && <Join {...cue.invitation} present={cue.present} />;
    case "idle":
      return <Card heading="Starting soon" line="This screen follows the match day console." />;
  }
}

function Card({ heading, line }: { heading: string; line: string }) {
  return (
    <div class="card-scene">
      <img src={logo} alt="" />
      <h2>{heading}</h2>
      <p>{line}</p>
    </div>
  );
}
