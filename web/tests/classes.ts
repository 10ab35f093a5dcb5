// A class's work, as a teacher receives it.
import type { Page } from "@playwright/test";
import { strToU8, type Zippable, zipSync } from "fflate";

/** A rocket bot that fires from the slot that a Java expression gives. */
export const botFiring = (slot: string, name = "MyBot") => `import java.util.LinkedList;
import mechanics.*;

public class ${name} extends Bot {
    int shots = 0; // unpublished working
    public String name() { return "Rude"; }
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        System.out.println("a secret");
        curSlot = ${slot};
        LinkedList<Integer> path = new LinkedList<>();
        for (int i = 0; i < 10; i++) path.push(0);
        return path;
    }
}
`;

export const bots = {
  steady: botFiring("0"),
  pair: botFiring("shots++ % 2"),
  circling: botFiring("shots++ % 3"),
  throwing: botFiring("1 / shots"),
  broken: botFiring(""),
};

export function zipOf(files: Record<string, string | Uint8Array>): Uint8Array {
  const zipped: Zippable = {};
  for (const [path, data] of Object.entries(files)) zipped[path] = typeof data === "string" ? strToU8(data) : data;
  return zipSync(zipped);
}

export const moodle = (name: string, id: number, file = "MyBot.java") => `${name}_${id}_assignsubmission_file/${file}`;

export async function choose(page: Page, button: string, name: string, data: Uint8Array): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });
}
