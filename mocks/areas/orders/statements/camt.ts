import type { Day } from '@/lib/dates';

import {
  closingBalanceOf,
  OPENING_BALANCE,
  OWN_ACCOUNT,
  toDecimal,
  type Transfer,
} from './transfer';

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Nests the content in a path such as `BookgDt/Dt`. No content gives no element. */
const element = (path: string, ...content: string[]) =>
  content.join('') &&
  path.split('/').reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content.join(''));

const money = (minorAmount: number) =>
  `<Amt Ccy="CZK">${toDecimal(Math.abs(minorAmount))}</Amt>${element('CdtDbtInd', minorAmount < 0 ? 'DBIT' : 'CRDT')}`;

const balance = (code: string, minorAmount: number, day: Day) =>
  element('Bal', element('Tp/CdOrPrtry/Cd', code), money(minorAmount), element('Dt/Dt', day));

const entry = ({ id = '', day, minorAmount, symbol, name, message, isReversal }: Transfer) =>
  element(
    'Ntry',
    money(minorAmount),
    element('RvslInd', isReversal ? 'true' : ''),
    element('Sts', 'BOOK'),
    element('BookgDt/Dt', day),
    element('AcctSvcrRef', id),
    '<BkTxCd/>',
    element(
      'NtryDtls/TxDtls',
      element('Refs/EndToEndId', symbol ? `/VS/${symbol}` : 'NOTPROVIDED'),
      element(`RltdPties/${minorAmount < 0 ? 'Cdtr' : 'Dbtr'}/Nm`, escape(name)),
      element('RmtInf/Ustrd', escape(message)),
    ),
  );

export function writeCamt(transfers: Transfer[], day: Day) {
  const created = element('CreDtTm', `${day}T06:00:00`);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt>',
    element('GrpHdr', element('MsgId', day), created),
    '<Stmt>',
    element('Id', day) + created,
    element('Acct', element('Id/IBAN', OWN_ACCOUNT.iban), element('Ccy', 'CZK')),
    balance('OPBD', OPENING_BALANCE, day),
    balance('CLBD', closingBalanceOf(transfers), day),
    ...transfers.map(entry),
    '</Stmt></BkToCstmrStmt></Document>\n',
  ];
  return new TextEncoder().encode(lines.join('\n'));
}
