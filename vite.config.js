import { defineConfig } from "vite";

// Foundry revives a Roll, and names a window's hooks, by the class name.
const CLASS_NAMES = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  base: "./",
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: {
      input: "src/main.ts",
      // Windows that load on demand then import from the entry, and start-up fetches one script.
      preserveEntrySignatures: "allow-extension",
      output: {
        minify: { mangle: { keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES } },
        entryFileNames: "scripts/sid-scorte.mjs",
        chunkFileNames: "scripts/[name].mjs",
        assetFileNames: "styles/sid-scorte[extname]",
      },
    },
  },
});
