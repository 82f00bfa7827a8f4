import { defineConfig } from "vite";

// Foundry revives a Roll, and names a window's hooks, by the class name.
const CLASS_NAMES = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    // As a library, it gets no loader of Vite's around each import on demand.
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      // tools/build.js copies the typefaces.
      external: /\.woff2$/,
      output: {
        // The entry holds only main.ts, so that the chunks that load on demand import system.mjs and never the entry.
        // Behind a host's redirect, importing the entry would run it a second time.
        codeSplitting: { groups: [{ name: "system", tags: ["$initial"], test: /src[\\/](?!main)/ }] },
        minify: { mangle: { keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES }, codegen: true },
        comments: false,
        entryFileNames: "scripts/sid-scorte.mjs",
        chunkFileNames: "scripts/[name].mjs",
        assetFileNames: "styles/sid-scorte[extname]",
      },
    },
  },
});
