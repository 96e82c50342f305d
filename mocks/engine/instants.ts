import { DAY_MS } from '@/lib/dates';

const padded = (count: number, width: number) =>
  Array.from({ length: count }, (_, number) => String(number).padStart(width, '0'));

const SIXTY = padded(60, 2);
const MINUTES = padded(24, 2).flatMap((hour) => SIXTY.map((minute) => `T${hour}:${minute}:`));
const FRACTIONS = padded(1000, 3).map((ms) => `.${ms}Z`);
const days = new Map<number, string>();

/** What `new Date(time).toISOString()` gives, several times faster. A large seed needs millions. */
export function toInstant(time: number) {
  const whole = Math.trunc(time);
  const dayNumber = Math.floor(whole / DAY_MS);
  const ms = whole - dayNumber * DAY_MS;
  let day = days.get(dayNumber);
  if (!day) days.set(dayNumber, (day = new Date(whole).toISOString().slice(0, -14)));
  // A template would keep the parts as a tree, which takes more memory than the text.
  return [
    day,
    MINUTES[Math.floor(ms / 60_000)],
    SIXTY[Math.floor(ms / 1000) % 60],
    FRACTIONS[ms % 1000],
  ].join('');
}

const dayStarts = new Map<number, number>();

/** What `Date.parse` gives, several times faster for the form that `toInstant` writes. */
export function parseInstant(instant: string) {
  if (instant.length !== 24 || instant[10] !== 'T' || instant[23] !== 'Z')
    return Date.parse(instant);
  const day = digits(instant, 0, 4) * 10_000 + digits(instant, 5, 7) * 100 + digits(instant, 8, 10);
  let dayStart = dayStarts.get(day);
  if (dayStart === undefined) dayStarts.set(day, (dayStart = Date.parse(instant.slice(0, 10))));
  const minutes = digits(instant, 11, 13) * 60 + digits(instant, 14, 16);
  return dayStart + (minutes * 60 + digits(instant, 17, 19)) * 1000 + digits(instant, 20, 23);
}

function digits(text: string, from: number, to: number) {
  let number = 0;
  for (let place = from; place < to; place += 1) number = number * 10 + text.charCodeAt(place) - 48;
  return number;
}

export const byCreation = (a: { createdAt: string }, b: { createdAt: string }) =>
  parseInstant(a.createdAt) - parseInstant(b.createdAt);
