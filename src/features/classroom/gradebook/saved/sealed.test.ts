import fc from "fast-check";
import { expect, test } from "vitest";
import { newKey, sealed, unsealed } from "./sealed";

test("a value opens with its own key alone, and is never sealed the same way twice", () => {
  const key = newKey();
  fc.assert(
    fc.property(fc.array(fc.string({ unit: "grapheme" })), (value) => {
      const bytes = sealed(value, key);
      expect(bytes).not.toEqual(sealed(value, key));
      expect(() => unsealed(bytes, newKey())).toThrow();
      expect(unsealed(bytes, key)).toEqual(value);
    }),
    { seed: 1, numRuns: 30 },
  );
});
