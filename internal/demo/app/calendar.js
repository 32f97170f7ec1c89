/** The books stand still on this day, so that every visit sees the same figures. */
export const today = "2026-06-29";

const dayFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** @param {string} date */
export function formatDate(date) {
  return date ? dayFormat.format(new Date(date)) : "—";
}

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() + days);
  return day.toISOString().slice(0, 10);
}

/** @param {string} date */
export function nextWorkingDay(date) {
  const day = new Date(date);
  const weekday = day.getUTCDay();
  while (weekday === 0 || weekday === 6) day.setUTCDate(day.getUTCDate() + 1);
  return day.toISOString().slice(0, 10);
}
