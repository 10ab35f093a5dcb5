import type { Builds } from "../engine/builds";
import { Engine } from "../engine/engine";
import { HostedEngine } from "../host/engine";
import type { Address } from "../shell/address";
import { Shell } from "../shell/shell";
import type { Notices } from "../ui/notices";

/** Starts each kind of shell when it is first needed, so that a light screen never fetches the engine. */
export class Shells {
  private readonly started: { full?: Promise<Shell>; light?: Promise<Shell> } = {};

  constructor(
    private readonly address: Address,
    private readonly notices: Notices,
    private readonly builds: Builds,
    private readonly onFull: () => void,
  ) {}

  full(): Promise<Shell> {
    this.started.full ??= this.around(new Engine(this.builds.starter, new Engine(this.builds.whole))).then((shell) => {
      this.onFull();
      return shell;
    });
    return this.started.full;
  }

  light(): Promise<Shell> {
    this.started.light ??= this.around(new HostedEngine(this.builds)).catch(() => {
      this.started.light = undefined;
      throw new Error(
        "No contest's host answers here. Open the address that your organiser shows, and check the Wi-Fi.",
      );
    });
    return this.started.light;
  }

  private async around(engine: Engine): Promise<Shell> {
    const { whole, stage } = this.builds;
    return new Shell(engine, await engine.call("catalog", null), this.address, this.notices, whole, stage);
  }
}
