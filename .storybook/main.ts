import type { StorybookConfig } from "@storybook/react-vite";

const config: StorybookConfig = {
  framework: "@storybook/react-vite",
  stories: ["../stories/*.stories.tsx"],
  addons: ["@acp-fold/devtools"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, interactions: false, sidebarOnboardingChecklist: false },
  typescript: { reactDocgen: false },
};

export default config;
