// Runs prepare.py in Pyodide, whose Python alone can compile for it. Usage: node prepare.mjs WORK_FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const work = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(work, "package", "pyodide.mjs")));
// Compiled code is smaller without the column of each instruction.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
// Compiled templates are found by their path, so the libraries are where worker.js puts them.
pyodide.mountNodeFS("/libraries", join(work, "libraries"));
pyodide.mountNodeFS("/work", work);
try {
  pyodide.runPython(readFileSync(new URL("prepare.py", import.meta.url), "utf8"));
} catch (error) {
  // Node would print all of Pyodide's source, which is one line.
  console.error(error.message);
  process.exitCode = 1;
}
