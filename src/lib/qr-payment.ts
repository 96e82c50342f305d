import { encode } from 'uqr';

interface Transfer {
  iban: string;
  holder?: string;
  amount: number;
  currency: string;
  variableSymbol?: string;
}

const compact = (iban: string) => iban.replace(/[^A-Z0-9]/gi, '');

/** Banks take at most ten digits as a variable symbol. */
export const isSymbol = (text: string) => /^\d{1,10}$/.test(text);

/** Any other symbol goes into the message, if it fits QR Platba's 60 characters and has no separator. */
const fitsMessage = (text: string) => /^[\w /.-]{1,60}$/.test(text);

/** Only Czech banking apps read QR Platba, so euros get the EPC code, which must name the holder. */
const isEpc = ({ currency, holder }: Transfer) => currency === 'EUR' && Boolean(holder);

function epcText({ iban, holder = '', amount, variableSymbol = '' }: Transfer) {
  const name = holder.replace(/\s+/g, ' ').slice(0, 70);
  const lines = ['BCD', '002', '1', 'SCT', '', name, compact(iban), `EUR${amount.toFixed(2)}`];
  if (isSymbol(variableSymbol)) lines.push('', '', `/VS/${variableSymbol}`);
  else if (fitsMessage(variableSymbol)) lines.push('', '', variableSymbol);
  return lines.join('\n');
}

export const paymentText = (transfer: Transfer) => (isEpc(transfer) ? epcText : spdText)(transfer);

function spdText({ iban, amount, currency, variableSymbol = '' }: Transfer) {
  const fields = [
    'SPD',
    '1.0',
    `ACC:${compact(iban)}`,
    `AM:${amount.toFixed(2)}`,
    `CC:${currency}`,
  ];
  if (isSymbol(variableSymbol)) fields.push(`X-VS:${variableSymbol}`);
  else if (fitsMessage(variableSymbol)) fields.push(`MSG:${variableSymbol}`);
  return fields.join('*');
}

/** The code as an SVG path on a grid of `size`, its quiet border included. */
export function paymentCode(transfer: Transfer) {
  const { size, data } = encode(paymentText(transfer), { ecc: 'M', border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return { size, path, standard: isEpc(transfer) ? 'EPC QR' : 'QR Platba' };
}
