// What the table serves over HTTP.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.js";
import { escapeHTML } from "./core/utils.js";
import { USER_NAMES } from "./store/loading.js";

const require = createRequire(import.meta.url);
const folderOf = (file) => dirname(require.resolve(file));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wav": "audio/wav",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

// The few of core's icons that documents have by default, and Font Awesome's nearest.
const CORE_ICONS = {
  "mystery-man": "user",
  "item-bag": "sack-xmark",
  skull: "skull",
  aura: "wand-magic-sparkles",
  "dice-target": "dice-d20",
  "d20-grey": "dice-d20",
};

const FONT_AWESOME = folderOf("@fortawesome/fontawesome-free/package.json");

async function coreIcon(name) {
  const svg = await readFile(join(FONT_AWESOME, "svgs/solid", `${CORE_ICONS[name]}.svg`), "utf8");
  return svg.replace("<svg ", '<svg width="512" height="512" fill="#9a96a3" ');
}

function page(head, body) {
  return `<!doctype html><html lang="it"><head><meta charset="utf-8"><title>Tavolo di prova</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">${head}</head>${body}</html>`;
}

function styles(manifest, query) {
  const own = ["base", "windows", "board", "table"].map((name) => `@import "/host/${name}.css" layer(core);`);
  const skin = query.get("skin") === "intrusive" ? ['@import "/host/intrusive.css" layer(skin);'] : [];
  const system = (manifest.styles ?? []).map(
    (style) => `@import "/systems/${manifest.id}/${style.src ?? style}" layer(${style.layer ?? "system"});`,
  );
  const icons = '@import "/fontawesome/css/all.min.css" layer(icons);';
  return `<style>@layer icons, core, skin, system; ${[icons, ...own, ...skin, ...system].join(" ")}</style>`;
}

function index({ manifest, version }, query) {
  if (USER_NAMES.includes(query.get("user"))) {
    const setup = JSON.stringify({
      version,
      id: manifest.id,
      scripts: manifest.esmodules,
      languages: manifest.languages,
    });
    const scripts = '<script src="/handlebars/handlebars.min.js"></script><script src="/host/page.js"></script>';
    return page(styles(manifest, query), `<body class="vtt game" data-setup="${escapeHTML(setup)}">${scripts}</body>`);
  }
  const links = USER_NAMES.map((user) => {
    const search = new URLSearchParams({ ...Object.fromEntries(query), user });
    return `<a class="button" data-user="${user}" href="?${escapeHTML(search)}">${user}</a>`;
  });
  const text = `<h1>${escapeHTML(manifest.title)}</h1><p>Tavolo di prova: non è Foundry VTT, ne imita la versione ${version}.
Scegli chi sei; per essere in due, apri un'altra scheda.</p>`;
  return page(
    styles({}, query),
    `<body class="theme-dark"><main id="join">${text}<nav>${links.join("")}</nav></main></body>`,
  );
}

async function contentOf(table, { pathname, searchParams }) {
  if (pathname === "/") return index(table, searchParams);
  if (pathname === "/host/page.js") return bundle("page/main.js");
  if (pathname.startsWith("/worlds/")) {
    const uploaded = table.files.contentOf(decodeURIComponent(pathname.slice(1)));
    return uploaded && Buffer.from(uploaded, "base64");
  }
  const icon = /^\/icons\/svg\/([\w-]+)\.svg$/.exec(pathname);
  if (icon) return coreIcon(icon[1]);
  const roots = {
    [`/systems/${table.manifest.id}/`]: table.packageDir,
    "/host/": fileURLToPath(new URL("styles", import.meta.url)),
    "/fontawesome/": FONT_AWESOME,
    "/handlebars/": folderOf("handlebars/dist/handlebars.min.js"),
  };
  const [prefix, root] = Object.entries(roots).find(([start]) => pathname.startsWith(start)) ?? [];
  const path = root && join(root, decodeURIComponent(pathname.slice(prefix.length)));
  return path?.startsWith(root + sep) ? readFile(path) : undefined;
}

/** Where a table that `redirects` keeps the package's files, as a hosting service does. Evidence: fvtt-module-forge-vtt. */
const ELSEWHERE = "/elsewhere";

export async function serveFile(table, request, response) {
  if (table.redirects && request.url.startsWith("/systems/"))
    return void response.writeHead(302, { location: ELSEWHERE + request.url }).end();
  const url = new URL(request.url, "http://localhost");
  if (url.pathname.startsWith(`${ELSEWHERE}/`)) url.pathname = url.pathname.slice(ELSEWHERE.length);
  const content = await contentOf(table, url).catch(() => undefined);
  const type = TYPES[url.pathname === "/" ? ".html" : extname(url.pathname)] ?? "text/plain; charset=utf-8";
  if (content === undefined) response.writeHead(404).end("Not found");
  else
    response
      .writeHead(200, { "content-type": type, "cache-control": type === TYPES[".svg"] ? "max-age=60" : "no-cache" })
      .end(content);
}
