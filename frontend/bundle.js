// Builds the cards into the integration. With --check, fails if the file there is not what a build gives.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import process from "node:process";

import { build } from "esbuild";

const target = join(import.meta.dirname, "../custom_components/homesense/www/homesense-cards.js");

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/index.ts"],
  bundle: true,
  format: "esm",
  minify: true,
  // Wall tablets are often old.
  target: "es2020",
  legalComments: "eof",
  write: false,
});
const fresh = outputFiles[0].text;

if (!process.argv.includes("--check")) {
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, fresh);
} else if (fresh !== (await readFile(target, "utf8").catch(() => ""))) {
  process.stderr.write("The committed cards differ from their source. Run `npm run build` in frontend/.\n");
  process.exitCode = 1;
}
