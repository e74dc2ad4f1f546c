/** An object with more keys than this is wide: it is not copied, and its keys are not listed, for each report. */
export const FEW_KEYS = 64;

/** The objects that have been found to be wide. Counting an object's keys costs as much as listing them. */
export const knownWide = new WeakSet<object>();
