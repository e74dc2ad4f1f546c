export * from "../assistant-ui/index.js";
