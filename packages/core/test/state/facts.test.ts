import fc from "fast-check";
import { expect, test } from "vitest";
import { defineAliases, forget, setAlias } from "../../src/state/facts.js";
import { all } from "../../src/state/lists.js";

const aliases = defineAliases("thing.name");
const key = (max) => fc.nat(max).map(String);
const steps = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.record({ name: key(150), owner: key(40) }) },
    { weight: 1, arbitrary: fc.record({ forgets: key(40) }) },
    { weight: 1, arbitrary: fc.record({ goesBack: fc.nat(6) }) },
  ),
  { minLength: 200, maxLength: 400 },
);

test("an entity takes with it the names that it has now, also in a long list and in an earlier state", () => {
  const law = fc.property(steps, (given) => {
    const versions = [{ lists: null, owners: new Map() }];
    for (const { name, owner, forgets, goesBack = 0 } of given) {
      const before = versions.at(-1 - goesBack) ?? versions[0];
      const next = { lists: before.lists, owners: new Map(before.owners) };
      versions.push(next);
      if (name) setAlias(next, aliases, name, next.owners.set(name, owner).get(name));
      if (!forgets) continue;
      forget(next, { privates: [aliases] }, forgets);
      for (const [owned, by] of next.owners) if (by === forgets) next.owners.delete(owned);
      expect(all(next, aliases).map((alias) => [alias.name, alias.owner])).toEqual([...next.owners]);
    }
  });
  fc.assert(law, { seed: 1, numRuns: 30 });
});
