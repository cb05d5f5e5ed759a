// node browser/python.js FOLDER CODE runs Python code in one version of the site.
// The checkout is at /checkout there.

/* global process */

import { openAsBlob } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const [folder, code] = [resolve(process.argv[2]), process.argv[3]];
const { startPython } = await import(pathToFileURL(`${folder}/static/device/python.js`));
const archive = await openAsBlob(`${folder}/library.bin`);
const python = await startPython(`${folder}/python/`, archive.stream());
python.mountNodeFS("/checkout", fileURLToPath(new URL("..", import.meta.url)));
try {
  python.runPython(code);
} catch (error) {
  // Left to itself, node would print all of Pyodide's source with it.
  console.error(error.message);
  process.exitCode = 1;
}
