// What Node imports. A full build replaces this folder's output with a bundle: see scripts/bundle-for-node.mjs.
export * from "../index.js";
