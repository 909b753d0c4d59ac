import { DAY_THEN_NAME, MONTHS, NAME_THEN_DAY, YEAR_FIRST, YEAR_LAST } from "./wording/dates.js";

export const DAY_MS = 86_400_000;
const SPELLING = "Write it as YYYY-MM-DD.";

/** A date in any of the usual spellings as YYYY-MM-DD, or why it cannot be read. */
export function readDate(written: string): { value: string } | { problem: string } {
  const text = written.normalize("NFKC").replace(/\p{Pd}/gu, "-");
  const month = (name = "") => MONTHS.indexOf(name.toLowerCase()) + 1;
  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean);
  const yearLast = YEAR_LAST.exec(text);
  const dayThenName = DAY_THEN_NAME.exec(text);
  const nameThenDay = NAME_THEN_DAY.exec(text);

  const readings: (string | undefined)[] = [];
  if (yearFirst) readings.push(isoDate(yearFirst[0], yearFirst[1], yearFirst[2]));
  else if (yearLast) {
    const [, first, separator, second, year] = yearLast;
    readings.push(isoDate(year, second, first));
    // With dots the day comes first wherever they are used.
    if (separator !== ".") readings.push(isoDate(year, first, second));
  } else if (dayThenName) readings.push(isoDate(dayThenName[3], month(dayThenName[2]), dayThenName[1]));
  else if (nameThenDay) readings.push(isoDate(nameThenDay[3], month(nameThenDay[1]), nameThenDay[2]));

  const [value, other] = new Set(readings.filter((reading) => reading !== undefined));
  if (value === undefined) return { problem: `"${written}" is not a date that can be read. ${SPELLING}` };
  return other === undefined ? { value } : { problem: `"${written}" could be ${value} or ${other}. ${SPELLING}` };
}

function isoDate(year?: string, month?: string | number, day?: string): string | undefined {
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const real = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return real ? date.toISOString().slice(0, 10) : undefined;
}

/** The date in a plan's path, as YYYY-MM-DD. */
export const dateInName = (path: string): string | undefined =>
  /20\d\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])/.exec(path)?.[0];

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
