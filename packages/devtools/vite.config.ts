import { defineConfig } from "vite";

// The inspector with React inside, for pages without it: as a classic script, and as a module.
export default defineConfig({
  logLevel: "warn",
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    emptyOutDir: false,
    license: { fileName: "standalone.licenses.md" },
    // A page without a charset reads a classic script as Windows-1252.
    rolldownOptions: { output: { minify: { compress: true, mangle: true, codegen: { asciiOnly: true } } } },
    lib: {
      entry: "dist/mount.js",
      name: "AcpFold",
      formats: ["iife", "es"],
      fileName: (format) => (format === "iife" ? "standalone.js" : "standalone.mjs"),
    },
  },
});
