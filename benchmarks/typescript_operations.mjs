// Loads each SDK and calls every method of its inner layer. Prints a line for each SDK, with
// the method and the path of each operation that its session was asked for.

import { pathToFileURL } from "node:url";

function callAll(group) {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(group))) {
    if (typeof group[name] === "object") callAll(group[name]);
    else if (name !== "constructor") group[name]();
  }
}

for (const folder of process.argv.slice(2)) {
  const operations = new Set();
  const session = new Proxy({}, { get: () => (operation) => operations.add(operation) });
  try {
    await import(pathToFileURL(`${folder}/index.ts`));
    const { Inner } = await import(pathToFileURL(`${folder}/inner/index.ts`));
    callAll(new Inner(session));
  } catch (error) {
    console.error(`${folder}: ${error}`);
  }
  console.log(JSON.stringify([...operations].map(({ method, path }) => [method, path])));
}
