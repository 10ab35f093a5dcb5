import { strToU8, zipSync } from "fflate";

const attack = "return DigiMove.ATTACK;";
const weak = "1,0,0,0,0,0,0";

function source(school: string, name: string, stats: string, body: string): string {
  return `package ph.softartifact.digiwars.data.model.${school.toLowerCase()};
import ph.softartifact.digiwars.data.model.Digimon;
// stats: ${stats}
public class ${name} extends Digimon {
    public DigiMove executeTurn() {
        ${body}
    }
}
`;
}

/** A school's ZIP. Strongmon beats any two of the others in a few turns. `bodies` replaces some digimons' code. */
export function submission(school: string, bodies: Record<string, string> = {}) {
  const names = ["Strongmon", "Sparemon", "Weakmon", ...Array.from("ABCDEFG", (letter) => `${letter}mon`)];
  const files = names.map((name) => {
    const text = source(school, name, name === "Strongmon" ? "100,0,300,0,0,0,0" : weak, bodies[name] ?? attack);
    return [`src/${name}.java`, strToU8(text)];
  });
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  return { name: `${school}.zip`, mimeType: "application/zip", buffer };
}
