import { formatDate, formatDateTime, formatNumber } from '@/lib/format';
import { type Currency, formatMoney } from '@/lib/money';
import { toWebUrl } from '@/lib/urls';

// Tables show hundreds of these, so they are plain elements with classes from the theme.

type Optional<Value> = Value | null | undefined;

export const Dash = () => <span className="faint">–</span>;

/** Decimals past the second are set back, so that a long fraction does not hide the number. */
export function Figure({ value, decimals }: { value: Optional<number>; decimals?: number }) {
  if (typeof value !== 'number') return <Dash />;
  const [, main, tail] = /^([^,]*(?:,\d\d?)?)(.*)$/.exec(formatNumber(value, decimals)) ?? [];
  return (
    <span className="figures">
      {main}
      {tail && <small className="faint">{tail}</small>}
    </span>
  );
}

/** A project's credits show eight decimals. */
export const Credits = ({ value }: { value: Optional<number> }) => (
  <Figure value={value} decimals={8} />
);

export const Percent = ({ value, decimals }: { value: Optional<number>; decimals?: number }) =>
  typeof value === 'number' ? (
    <span className="figures">{formatNumber(value, decimals)} %</span>
  ) : (
    <Dash />
  );

export const Money = ({ amount, currency }: { amount: Optional<number>; currency: Currency }) =>
  typeof amount === 'number' ? (
    <span className="figures">{formatMoney(amount, currency)}</span>
  ) : (
    <Dash />
  );

export const Time = ({ value, dateOnly }: { value: Optional<string>; dateOnly?: boolean }) =>
  value ? (
    <time className="figures" dateTime={value}>
      {dateOnly ? formatDate(value) : formatDateTime(value)}
    </time>
  ) : (
    <Dash />
  );

/** One line that gives way to its neighbours, and shows whole on hover. */
export const Clipped = ({ text }: { text: Optional<string> }) =>
  text ? (
    <span className="clipped" title={text}>
      {text}
    </span>
  ) : (
    <Dash />
  );

/** An address from a record. Anything but http(s) stays text. */
export function ExternalLink({ url }: { url: Optional<string> }) {
  if (!url) return <Dash />;
  const href = toWebUrl(url)?.href;
  if (!href) return url;
  return (
    <a className="link" href={href} target="_blank" rel="noreferrer">
      {url.replace(/^https?:\/\//, '')}
    </a>
  );
}
