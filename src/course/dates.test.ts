import fc from "fast-check";
import { expect, test } from "vitest";
import { readTime, timeZoneNamed } from "./dates";

const until = (typed, zone = "Asia/Dhaka") => {
  const read = readTime(typed, zone);
  return read.fault ?? new Date(read.until).toISOString().replace(":59.999Z", "");
};

test.each([
  ...[
    "2027-01-15",
    "2027/1/15",
    "15/01/2027",
    "1/15/2027",
    "15.01.2027",
    "15-1-2027",
    "15-Jan-2027",
  ],
  ...["15 Jan 2027", "January 15th, 2027", "Fri, 15 January 2027", "2027–01–15", "২০২৭-০১-১৫"],
  ...["১৫ই জানুয়ারী, ২০২৭", "শুক্রবার ১৫ জানুয়ারি ২০২৭ রাত ১১:৫৯", "১৫ জানুয়ারি ২০২৭ রাত ১২টা"],
  ...["Friday, 15 January 2027, 11:59 PM", "15 Jan 2027 at midnight", "2027-01-15 24:00"],
])("%s ends with that day in Dhaka", (typed) => expect(until(typed)).toBe("2027-01-15T17:59"));

test.each([
  ...[
    "2027-01-15 17:00",
    "2027-01-15T17:00",
    "2027-01-15 17:00:00",
    "15.01.2027 17.00",
    "5pm, 15 Jan 2027",
  ],
  ...[
    "Jan 15, 2027 5:00\u202fp.m.",
    "১৫ জানুয়ারি ২০২৭, বিকাল ৫টায়",
    "শুক্রবার, ১৫ জানুয়ারী ২০২৭, ৫:০০ অপরাহ্ণ",
    "2027-01-15T11:00:00Z",
    "2027-01-15 12:00 +01:00",
  ],
])("%s is five in the afternoon", (typed) => expect(until(typed)).toBe("2027-01-15T11:00"));

test.each([
  ["01/02/2027", /day or the month first/],
  ["2027-02-30", /does not exist/],
  ["2027-01-15 25:00", /does not exist/],
  ["Monday 15 January 2027", /it is a Friday/],
  ...["15 January", "15/1/27", "next Friday", "2027-01-15 17:00 EST", "2027-01-15 17"].map(
    (typed) => [typed, /not a date/],
  ),
])("%s is refused", (typed, why) => expect(until(typed)).toMatch(why));

test("a zone's summer time counts, and an abbreviation is no zone", () => {
  expect(until("1 July 2027 noon", timeZoneNamed("europe/london"))).toBe("2027-07-01T11:00");
  expect(until("2027-01-15", timeZoneNamed("UTC+6"))).toBe("2027-01-15T17:59");
  expect(["BST", "Dhaka", "Asia/Dhakka"].filter(timeZoneNamed)).toEqual([]);
});

test("any minute is read back as a browser writes it, in either language", () => {
  const minutes = fc.integer({ min: 29_000_000, max: 31_000_000 });
  fc.assert(
    fc.property(minutes, fc.constantFrom("en-GB", "en-US", "bn-BD"), (minute, locale) => {
      const style = { dateStyle: "full", timeStyle: "short", timeZone: "Asia/Dhaka" };
      const typed = new Date(minute * 60_000).toLocaleString(locale, style);
      expect(readTime(typed.replace(/ এ /, " "), "Asia/Dhaka").from, typed).toBe(minute * 60_000);
    }),
    { seed: 1, numRuns: 100 },
  );
});
