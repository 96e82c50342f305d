import { fold } from '@/lib/text';

/** Tells a fee from other outgoing money, by what the bank calls it. */
export const markFee = (minorAmount: number, description: string) =>
  minorAmount < 0 && /poplat|\b(fees?|charges?|chrg)\b/.test(fold(description))
    ? ('fee' as const)
    : undefined;
