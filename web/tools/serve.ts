// node serve.js FOLDER: serves the page to this machine alone, until it is stopped.

import { context } from "esbuild";

/** A browser keeps saves by address, so the port must not change from run to run. */
const port = Number(process.env.PORT ?? 8642);

try {
  await (await context({})).serve({ servedir: process.argv[2] ?? ".", host: "127.0.0.1", port });
  console.log(`By Ear is at http://localhost:${String(port)}/ until you press Ctrl-C.`);
} catch (error) {
  console.error(`Port ${String(port)} cannot be used. Set PORT to choose another. ${String(error)}`);
  process.exit(1);
}
