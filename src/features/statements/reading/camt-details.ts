// Where banks put the other side, the message and the symbol in a CAMT transfer's `TxDtls`.

import { findSymbols, withSymbol } from './remittance';
import { textAt, textsAt } from './xml';

export function readParty(details: unknown, side: 'Cdtr' | 'Dbtr') {
  const at = (...paths: string[]) => textAt(details, ...paths.map((path) => `RltdPties/${path}`));
  return {
    account: at(`${side}Acct/Id/IBAN`, `${side}Acct/Id/Othr/Id`, `${side}Acct/Id/PrtryAcct/Id`),
    name: at(
      `${side}/Nm`,
      `${side}/Pty/Nm`,
      `Ultmt${side}/Nm`,
      `Ultmt${side}/Pty/Nm`,
      `${side}Acct/Nm`,
    ),
  };
}

/** The bank's own texts count only where the payer's give nothing. */
export function readRemittance(details: unknown, entryText: string, isBatch: boolean) {
  const notes = textsAt(details, 'RmtInf/Ustrd', 'RmtInf/Strd/AddtlRmtInf');
  const bankText = textAt(details, 'AddtlTxInf');
  const payers = findSymbols(
    [...textsAt(details, 'Refs/EndToEndId'), ...notes],
    textsAt(details, 'RmtInf/Strd/CdtrRefInf/Ref', 'RmtInf/Strd/CdtrRefInf/CdtrRef'),
  );
  const banks = findSymbols([
    ...textsAt(details, 'Refs/InstrId', 'Refs/Prtry/Ref'),
    bankText,
    // A batch's text is not about any one transfer.
    isBatch ? '' : entryText,
  ]);
  return withSymbol(notes.join(' ') || bankText || entryText, payers.length > 0 ? payers : banks);
}
