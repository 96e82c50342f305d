/** Drops case and accents, so that `dvorak` finds Dvořák. */
export const fold = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

export const compareCzech = new Intl.Collator('cs', { numeric: true }).compare;

export const joined = (...parts: (string | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');
