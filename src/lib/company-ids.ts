/** People often type company and VAT ids with spaces. */
export const compactId = (text: string) => text.replace(/\s/g, '').toUpperCase();

/** The eighth digit of a Czech company id (IČO), which follows from the first seven. */
export function checkDigitOf(ic: string) {
  const sum = Array.from(ic.slice(0, 7)).reduce(
    (total, digit, index) => total + Number(digit) * (8 - index),
    0,
  );
  return String((11 - (sum % 11)) % 10);
}

interface CompanyIds {
  country: string;
  ic?: string | null;
  dic?: string | null;
}

/** What is wrong with a firm's ids. Only Czech ones are checked, and either may be left out. */
export function findIdFaults({ country, ic, dic }: CompanyIds) {
  const faults: { field: 'ic' | 'dic'; code: 'ic_format' | 'ic_checksum' | 'dic_format' }[] = [];
  if (country !== 'CZ') return faults;
  if (ic && !/^\d{8}$/.test(ic)) faults.push({ field: 'ic', code: 'ic_format' });
  else if (ic && !ic.endsWith(checkDigitOf(ic))) faults.push({ field: 'ic', code: 'ic_checksum' });
  if (dic && !/^CZ\d{8,10}$/.test(dic)) faults.push({ field: 'dic', code: 'dic_format' });
  return faults;
}
