import { toReadableUrl } from '@/lib/domains';
import { formatDate, formatDateTime, formatNumber } from '@/lib/format';
import { type Currency, formatMoney } from '@/lib/money';
import { toWebUrl } from '@/lib/urls';

import { Anchor, Faint, Numeric, Truncated } from './text';
import styles from './text.module.css';

type Optional<Value> = Value | null | undefined;

export const Dash = () => <Faint>–</Faint>;

/** Decimals past the second are smaller and faint, so that a long fraction does not hide the number. */
export function Figure({ value, decimals }: { value: Optional<number>; decimals?: number }) {
  if (typeof value !== 'number') return <Dash />;
  const [, main, tail] = /^([^,]*(?:,\d\d?)?)(.*)$/.exec(formatNumber(value, decimals)) ?? [];
  return (
    <Numeric>
      {main}
      {tail && (
        <Faint>
          <small className={styles.decimals}>{tail}</small>
        </Faint>
      )}
    </Numeric>
  );
}

/** A project's credits show eight decimals. */
export const Credits = ({ value }: { value: Optional<number> }) => (
  <Figure value={value} decimals={8} />
);

export const Percent = ({ value, decimals }: { value: Optional<number>; decimals?: number }) =>
  typeof value === 'number' ? <Numeric>{formatNumber(value, decimals)} %</Numeric> : <Dash />;

export const Money = ({ amount, currency }: { amount: Optional<number>; currency: Currency }) =>
  typeof amount === 'number' ? <Numeric>{formatMoney(amount, currency)}</Numeric> : <Dash />;

export const Time = ({ value, dateOnly }: { value: Optional<string>; dateOnly?: boolean }) =>
  value ? (
    <time className={styles.numeric} dateTime={value}>
      {dateOnly ? formatDate(value) : formatDateTime(value)}
    </time>
  ) : (
    <Dash />
  );

/** A truncated text that shows in full on hover. */
export const Clipped = ({ text }: { text: Optional<string> }) =>
  text ? <Truncated title={text}>{text}</Truncated> : <Dash />;

/** An address from a record. Anything but http(s) stays text. */
export function ExternalLink({ url }: { url: Optional<string> }) {
  if (!url) return <Dash />;
  const href = toWebUrl(url)?.href;
  if (!href) return url;
  return (
    <Anchor href={href} target="_blank" rel="noreferrer">
      {toReadableUrl(url).replace(/^https?:\/\//, '')}
    </Anchor>
  );
}
