// node assemble.js FOLDER: puts the core, the script and the styles into one page, under a policy
// that allows just those. The folder's index.html is that page, with what makes it an app.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type BuildOptions, buildSync } from "esbuild";

import { initSync, labels } from "../.out/core";
import type { Labels } from "../script/labels";

const folder = process.argv[2] ?? "";
const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
const hash = (text: string): string => createHash("sha256").update(text).digest("base64");
const escape = (text = ""): string => text.replace(/[&<"]/g, (mark) => `&#${String(mark.charCodeAt(0))};`);

function bundle(entry: string, options: BuildOptions = {}): string {
  const target = ["chrome103", "firefox113", "safari16.4"];
  const built = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target,
    write: false,
  });
  return built.outputFiles[0]?.text ?? "";
}

initSync({ module: readFileSync(".out/core_bg.wasm") });
const packed = readFileSync(".out/core_bg.wasm.xz", "base64");
const words = JSON.parse(labels()) as Record<string, Labels>;
const { name = "", tagline = "" } = words.en ?? {};
const [script, style] = [bundle("script/main.ts"), bundle("static/page.css")];

function page(isApp: boolean): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash(script)}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${hash(style)}'`,
    isApp ? "img-src data: 'self'; manifest-src 'self'; worker-src 'self'" : "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts: Record<string, string> = {
    policy: policy.join("; "),
    name: escape(name),
    tagline: escape(tagline),
    icon: `data:image/svg+xml;base64,${readFileSync("static/icon.svg", "base64")}`,
    app: isApp
      ? '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon.png">'
      : "",
    style: `<style>${style}</style>`,
    marks: ["marks", "icons"].map((name) => readFileSync(`static/${name}.svg`, "utf8")).join(""),
    moments: readFileSync("static/moments.svg", "utf8"),
    noscript: Object.entries(words)
      .map(([lang, own]) => `<p lang="${lang}">${escape(own["no-script"])}</p>`)
      .join(""),
    scripts: [
      `<script id="labels" type="application/json">${JSON.stringify(words).replaceAll("<", "\\u003c")}</script>`,
      `<script id="core" type="application/x-xz">${packed}</script>`,
      `<script>${script}</script>`,
    ].join("\n"),
  };
  return readFileSync("static/page.html", "utf8").replace(
    /\{\{(\w+)\}\}/g,
    (_, part: string) => parts[part] ?? "",
  );
}

const index = page(true);
const manifest = JSON.stringify({
  name,
  description: tagline,
  start_url: ".",
  display: "standalone",
  background_color: "#fbf3e4",
  theme_color: "#9c3d14",
  icons: ["any", "maskable"].map((purpose) => ({
    src: "icon.png",
    sizes: "512x512",
    type: "image/png",
    purpose,
  })),
});
const define = {
  VERSION: JSON.stringify(hash(index + manifest)),
  FILES: JSON.stringify(["./", "manifest.webmanifest", "icon.png"]),
};
mkdirSync(folder, { recursive: true });
write("by-ear.html", page(false));
write("index.html", index);
write("manifest.webmanifest", manifest);
write("offline.js", bundle("offline/offline.ts", { define }));
copyFileSync("static/icon.png", join(folder, "icon.png"));
