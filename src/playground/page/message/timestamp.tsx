import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useSeat } from '../seat.ts';

const formats: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const units: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536_000_000],
  ['month', 2_592_000_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

export const formatTime = (locale: string, ms: number, style: string): string =>
  new Date(ms).toLocaleString(locale, formats[style]);

function fromNow(locale: string, gap: number): string {
  const [unit, length] = units.find(([, ms]) => Math.abs(gap) >= ms) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(gap / length), unit);
}

/** `style` is the letter of `<t:1700000000:R>`. */
export function Timestamp({ ms, style }: { ms: number; style: string }): VNode {
  const { locale } = useSeat();
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = style === 'R' ? setInterval(() => setTick(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [style]);
  return (
    <time class="timestamp" title={formatTime(locale, ms, 'F')} aria-live="off">
      {style === 'R' ? fromNow(locale, ms - Date.now()) : formatTime(locale, ms, style)}
    </time>
  );
}
