import type { HostInvitation } from "../engine/service.gen";
import { QRCode } from "../host/QRCode";

export function Join({ address, code, qr }: HostInvitation) {
  return (
    <div class="join-scene">
      <QRCode qr={qr} />
      <div>
        <h2>Scan to join</h2>
        <p>
          Or open <b>{address}</b>
        </p>
        <p>
          and type the code <b class="join-code">{code}</b>
        </p>
      </div>
    </div>
  );
}
