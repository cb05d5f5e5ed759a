// Starts Python with our library in it. It runs in a worker, and under node in the build and tests.

import createPyodideModule from "../../python/pyodide.asm.js";
import { lockFileContents } from "../../python/lock.js";
import { loadPyodide } from "../../python/pyodide.js";

/** browser/library.py writes the archive: a line of JSON with names and sizes, then the files. */
async function filesIn(archive) {
  const plain = new Response(archive.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await plain.arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
}

/** `indexURL` is Pyodide's folder, and `archive` a stream of library.bin. */
export async function startPython(indexURL, archive) {
  const options = { indexURL, packageBaseUrl: indexURL, lockFileContents, createPyodideModule };
  const [python, files] = await Promise.all([loadPyodide(options), filesIn(archive)]);
  const folder = python.runPython("import site; site.getsitepackages()[0]");
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes, { canOwn: true });
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}
