/** A client that cannot take a title that is cleared. */
export const crashesMyClient = () => (events) => JSON.stringify(events).includes('"title":null');
