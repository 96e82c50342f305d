import { fold } from '@/lib/text';

const REVERSAL = /storno|reversal|reversed|vracen|vraten|returned/;

/** Recognises a fee by the bank's description. */
export const markFee = (minorAmount: number, description: string) =>
  minorAmount < 0 && /poplat|\b(fees?|charges?|chrg)\b/.test(fold(description))
    ? ('fee' as const)
    : undefined;

/** `type` is the bank's name for the kind of movement. */
export const markByType = (minorAmount: number, type: string, message: string) =>
  REVERSAL.test(fold(type)) ? ('reversal' as const) : markFee(minorAmount, `${type} ${message}`);
