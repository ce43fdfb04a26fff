/** Dates and times as people, and their LMS, write them. */
import { DateTime, Info } from "luxon";
import { asciiDigits } from "../base/digits";

/** Unless course.yaml names another. */
export const DEFAULT_TIME_ZONE = "Asia/Dhaka";

/** The name that `Intl` knows, for `asia/dhaka`, `UTC+6` or `+06:00`. */
export function timeZoneNamed(typed: string): string | undefined {
  const plain = asciiDigits(typed).trim();
  const [, sign, hours] = /^(?:UTC|GMT)? ?([+-])0?(\d\d?)(?::?00)?$/i.exec(plain) ?? [];
  // BST, IST and EST each mean several places, and Intl would pick one unasked.
  if (!hours && !/\/|^(?:UTC|GMT)$/i.test(plain)) return undefined;
  const name = hours ? `Etc/GMT${sign === "+" ? "-" : "+"}${hours}` : plain.replaceAll(" ", "_");
  return Info.isValidIANAZone(name) ? name : undefined;
}

export type TimeRead =
  /** The start of what was written, and its last millisecond: a whole day's, if it has no hour. */
  | { from: number; until: number }
  /** It completes "The date …". */
  | { fault: string };

const UNREADABLE = {
  fault: "is not a date with a year. Write it as 2027-01-15, or 2027-01-15 17:00",
};
const MAX_LENGTH = 100;
const CLOCK =
  /(?:(?<period>ভোর|সকাল|দুপুর|বিকাল|বিকেল|সন্ধ্যা|রাত) ?)?(?<![\d./:-])(?<hour>\d\d?)(?:[:.](?<minute>\d\d)(?::\d\d)?(?![\d/]|[.-]\d)|(?= ?(?:[ap]\.?m\b|টা))) ?(?:টা\p{L}*\p{M}*)? ?(?:(?<half>[ap])\.?m\b\.?)?/u;

export function readTime(typed: string, zone: string): TimeRead {
  if (typed.length > MAX_LENGTH) return UNREADABLE;
  const plain = asciiDigits(typed.normalize("NFKC"))
    .replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
  if (/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d\S*? ?(?:Z|[+-]\d\d(?::?\d\d)?)$/.test(plain))
    return spanOf(DateTime.fromISO(plain.replace(/^(.{10}) /, "$1T").replace(" ", "")), "minute");

  const text = plain
    .toLowerCase()
    .replace(/(?<=\d)t(?=\d)/, " ")
    .replace(/পূর্বাহ্[ণন]/, "am")
    .replace(/অপরাহ্[ণন]/, "pm")
    .replace(/(?:12(?::00)? ?)?noon/, "12:00")
    // "Due at midnight on Friday" means Friday's end.
    .replace(
      /(?:12(?::00)? ?)?midnight|রাত ?12(?::00)?(?![:.]\d) ?(?:টা\p{L}*\p{M}*)?|\b24:00/u,
      "23:59",
    );
  const clock = CLOCK.exec(text);
  const day = dayIn(clock ? text.replace(clock[0], " ") : text);
  if ("fault" in day) return day;
  const { weekday, ...date } = day;
  const hour = clock ? hourOf(clock.groups!) : 0;
  if (hour === undefined) return UNREADABLE;
  const time = DateTime.fromObject(
    { ...date, hour, minute: Number(clock?.groups?.minute ?? 0) },
    { zone },
  );
  if (time.isValid && weekday && weekday !== time.weekday)
    return {
      fault: `names the wrong day of the week: it is a ${time.setLocale("en").weekdayLong}`,
    };
  return spanOf(time, clock ? "minute" : "day");
}

function spanOf(time: DateTime, unit: "minute" | "day"): TimeRead {
  if (!time.isValid) return { fault: "names a day or an hour that does not exist" };
  return { from: time.toMillis(), until: time.endOf(unit).toMillis() };
}

function hourOf({
  hour: typed,
  half,
  period,
}: Record<string, string | undefined>): number | undefined {
  const hour = Number(typed);
  if (hour > 12) return half === "a" ? undefined : hour;
  if (half) return (hour % 12) + (half === "p" ? 12 : 0);
  if (!period || /ভোর|সকাল/.test(period)) return hour;
  if (/রাত/.test(period)) return hour % 12 < 6 ? hour % 12 : hour + 12;
  return hour < 11 ? hour + 12 : hour;
}

/** From 1. Three letters tell them apart, and spellings differ only after those. */
function placeOf(word: string, unit: "months" | "weekdays"): number {
  const place = (locale: string): number =>
    Info[unit]("long", { locale }).findIndex(
      (name) => name.toLowerCase().slice(0, 3) === word.slice(0, 3),
    ) + 1;
  return place("en") || place("bn");
}

function dayIn(
  text: string,
): { year: number; month: number; day: number; weekday?: number } | { fault: string } {
  const bare = text.replace(
    /(?<=\d)(?:st|nd|rd|th|ই|শে|লা|রা|ঠা)(?![\p{L}\p{M}])|\b(?:at|of|on|by)\b/gu,
    " ",
  );
  const words = bare.match(/[\p{L}\p{M}]+/gu) ?? [];
  const [months, weekdays] = (["months", "weekdays"] as const).map((unit) =>
    words.map((word) => placeOf(word, unit)).filter(Boolean),
  ) as [number[], number[]];
  const numbers = bare.match(/\d+/g) ?? [];
  const yearAt = numbers.findIndex(({ length }) => length === 4);
  if (
    yearAt < 0 ||
    months.length > 1 ||
    months.length + weekdays.length !== words.length ||
    numbers.length + months.length !== 3
  )
    return UNREADABLE;

  const known = { year: Number(numbers[yearAt]), weekday: weekdays[0] };
  const [a = 0, b = 0] = numbers.filter((_, at) => at !== yearAt).map(Number);
  if (months[0]) return { ...known, month: months[0], day: a };
  if (yearAt === 0 || b > 12) return { ...known, month: a, day: b };
  if (a > 12 || a === b) return { ...known, month: b, day: a };
  return {
    fault:
      "could have the day or the month first. Put the year first, as in 2027-01-15, or name the month",
  };
}
