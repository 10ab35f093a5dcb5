import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

type Part = [name: string, folder: string];

function goParts(root: string): Part[] {
  const go = (env: object, ...args: string[]) =>
    execFileSync("go", args, { cwd: root, encoding: "utf8", env: { ...process.env, ...env } }).trim();
  const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}";
  const lines = [
    go({ GOOS: "js", GOARCH: "wasm" }, "list", "-deps", "-f", format, "./wasm/..."),
    ...["linux", "windows"].map((GOOS) => go({ GOOS }, "list", "-deps", "-f", format, "./cmd/botarena")),
  ].flatMap((listing) => listing.split("\n"));
  const goRoot = go({}, "env", "GOROOT");
  // Homebrew keeps Go's licence one folder up, and Debian with its other documents.
  const goLicence = [goRoot, join(goRoot, ".."), "/usr/share/doc/golang-go"].find((folder) => licenceIn(folder));
  return [["Go", goLicence ?? goRoot], ...[...new Set(lines)].filter(Boolean).map((line) => line.split("|") as Part)];
}

function npmParts(web: string): Part[] {
  const lock: { packages: Record<string, { version: string; dev?: boolean }> } = JSON.parse(
    readFileSync(join(web, "package-lock.json"), "utf8"),
  );
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path, { version }]) => [`${path.replace(/.*node_modules\//, "")} ${version}`, join(web, path)]);
}

function licenceIn(folder: string): string {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files
    .filter((file) => /^(licen[cs]e|copying|copyright|notice)(\.md|\.txt)?$/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim())
    .join("\n\n");
}

/** The licence of everything that is shipped in the site or the binary, fonts included. */
export function thirdPartyLicences(root: string): string {
  const sections = [...goParts(root), ...npmParts(join(root, "web"))].map(([name, folder]) => {
    const licence = licenceIn(folder);
    if (!licence) throw new Error(`${name} has no licence file in ${folder}`);
    return `${"=".repeat(80)}\n${name}\n\n${licence}\n`;
  });
  return ["Bot Arena includes the following work of others.\n", ...sections].join("\n");
}
