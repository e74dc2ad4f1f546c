import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["scripts/mutate/suite.ts"], testTimeout: 60_000 },
});
