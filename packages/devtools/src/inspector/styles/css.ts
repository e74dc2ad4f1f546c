/**
 * Styles are strings because Storybook's manager has no CSS loader. The tag lets Prettier format them.
 * A bundler cannot escape what is in a tagged template, so write a symbol as `\uXXXX`.
 */
export const css = (parts: TemplateStringsArray): string => parts.join("");
