// The ways in for the hall's phones: as a scene, beside a ladder, and along the foot of any other.
import { QRCode } from "../host/QRCode";
import type { Invitation } from "./link";

const verbs = { join: "join", predict: "predict the fights", follow: "follow" };

/** Browsers need no "http://", and it is hard to type on a phone. */
const typed = (address: string) => address.replace("http://", "");

export function Join({ address, code, qr, purpose, present }: Invitation & { present: string }) {
  return (
    <div class="join-scene">
      <QRCode qr={qr} />
      <div>
        <h2>Scan to {verbs[purpose]}</h2>
        <p>
          Or open <b>{typed(address)}</b>
        </p>
        <p>
          The contest's code <b class="join-code">{code}</b>
        </p>
        <p>{present}</p>
      </div>
    </div>
  );
}

export function JoinAside({ qr, purpose }: Invitation) {
  return (
    <div class="join-aside">
      <QRCode qr={qr} />
      Scan to {verbs[purpose]}
    </div>
  );
}

export function JoinFoot({ address, code, purpose }: Invitation) {
  return (
    <p class="show-foot">
      To {verbs[purpose]}, open <b>{typed(address)}</b> · Code <b>{code}</b>
    </p>
  );
}
