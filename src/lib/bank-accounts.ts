const DOMESTIC = /^(?:(\d{1,6})-)?(\d{2,10})\/(\d{4})$/;
const IBAN = /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/;
const WEIGHTS = [6, 3, 7, 9, 10, 5, 8, 4, 2, 1];

/** A valid IBAN gives 1. */
const remainderOf = (iban: string) =>
  BigInt(
    (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36))),
  ) % 97n;

const passesCheck = (digits: string) =>
  WEIGHTS.reduce((sum, weight, at) => sum + weight * Number(digits.padStart(10, '0')[at]), 0) %
    11 ===
  0;

/** Reads an IBAN or a Czech account number. A wrong check digit gives undefined. */
export function toIban(text: string) {
  const compact = text.replace(/\s/g, '').toUpperCase();
  if (IBAN.test(compact)) return remainderOf(compact) === 1n ? compact : undefined;

  const [, prefix = '', number, bank] = DOMESTIC.exec(compact) ?? [];
  if (!number || !bank || !passesCheck(prefix) || !passesCheck(number)) return undefined;
  const account = bank + prefix.padStart(6, '0') + number.padStart(10, '0');
  return `CZ${String(98n - remainderOf(`CZ00${account}`)).padStart(2, '0')}${account}`;
}

/** The parts of a Czech IBAN, with their leading zeros. */
export function czechPartsOf(iban: string) {
  const [, bank, prefix, number] = /^CZ\d\d(\d{4})(\d{6})(\d{10})$/.exec(iban) ?? [];
  return bank && prefix && number ? { bank, prefix, number } : undefined;
}

/** A batch in crowns pays only Czech accounts, and one in euros any IBAN. */
export function fitsBatch({ iban = '', currencyCode }: { iban?: string; currencyCode: string }) {
  const account = toIban(iban);
  if (!account) return false;
  return currencyCode === 'EUR' || (currencyCode === 'CZK' && Boolean(czechPartsOf(account)));
}
