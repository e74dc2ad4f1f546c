import { useState } from "react";

/** The value passed earlier for as long as it is equal, so that an inline prop does not reopen the log. */
export function useStable<T>(value: T, isEqual: (a: T, b: T) => boolean): T {
  const [stable, setStable] = useState({ value });
  if (stable.value === value || isEqual(stable.value, value)) return stable.value;
  setStable({ value });
  return value;
}
