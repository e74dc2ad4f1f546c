/** Takes every title that is sent, and so a null too. */
export const receive =
  () =>
  (calls, { params }) => {
    const { toolCallId: id, title } = params?.update ?? {};
    if (id && title !== undefined) calls.set(id, { id, title });
  };

/** Knows nothing of message ids. */
export const reducer = () => ({
  initial: () => "",
  reduce: (text, { message }) => text + (message.params?.update?.content?.text ?? ""),
  messages: (text) => [{ role: "agent", text }],
});
