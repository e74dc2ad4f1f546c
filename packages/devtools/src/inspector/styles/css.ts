/** Styles are strings because Storybook's manager has no CSS loader. The tag lets Prettier format them. */
export const css = String.raw;
