/** Builds once for each immutable source, and holds the result only as long as the source lives. */
export function memoise<Source extends object, Result>(
  build: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();
  return (source) => {
    let result = results.get(source);
    if (result === undefined) results.set(source, (result = build(source)));
    return result;
  };
}
