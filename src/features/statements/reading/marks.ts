import { fold } from '@/lib/text';

/** Recognises a fee by the bank's description. */
export const markFee = (minorAmount: number, description: string) =>
  minorAmount < 0 && /poplat|\b(fees?|charges?|chrg)\b/.test(fold(description))
    ? ('fee' as const)
    : undefined;
