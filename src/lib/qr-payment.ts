import { encode } from 'uqr';

interface Transfer {
  iban: string;
  amount: number;
  currency: string;
  variableSymbol?: string;
}

/** The text of a QR Platba code, which Czech banking apps read. */
export function paymentText({ iban, amount, currency, variableSymbol }: Transfer) {
  const fields = [
    'SPD',
    '1.0',
    `ACC:${iban.replace(/[^A-Z0-9]/gi, '')}`,
    `AM:${amount.toFixed(2)}`,
    `CC:${currency}`,
  ];
  return [
    ...fields,
    ...(/^\d{1,10}$/.test(variableSymbol ?? '') ? [`X-VS:${variableSymbol ?? ''}`] : []),
  ].join('*');
}

/** The code as an SVG path on a grid of `size`, its quiet border included. */
export function paymentCode(transfer: Transfer) {
  const { size, data } = encode(paymentText(transfer), { ecc: 'M', border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return { size, path };
}
