import type { OutgoingPayment, PaymentBatch } from '@/api/generated/model';
import { toIban } from '@/lib/bank-accounts';
import type { Day } from '@/lib/dates';
import { sumMoney } from '@/lib/money';
import { writeXml } from '@/lib/xml';

import { bankText, refuseAccount, symbolOf } from './bank-text';

const party = (name: string | undefined) => ({ Nm: bankText(name ?? '', 70) || 'NOTPROVIDED' });

const account = (iban = '') => ({ Id: { IBAN: toIban(iban) ?? refuseAccount(iban) } });

function transferOf(payment: OutgoingPayment) {
  const symbol = symbolOf(payment);
  return {
    PmtId: { EndToEndId: `PAYMENT-${payment.id}` },
    Amt: { InstdAmt: { '@_Ccy': 'EUR', '#text': payment.amount.toFixed(2) } },
    Cdtr: party(payment.payee),
    CdtrAcct: account(payment.iban),
    RmtInf: symbol && { Ustrd: `/VS/${symbol}` },
  };
}

/** A SEPA batch. Its id is the same at every download, so that a bank can refuse a second upload. */
export function writePain({ id, createdAt, payer, payments }: PaymentBatch, day: Day) {
  const messageId = `BATCH-${id}-${createdAt.replace(/\D/g, '').slice(0, 14)}`;
  const sums = {
    NbOfTxs: payments.length,
    CtrlSum: sumMoney(payments.map(({ amount }) => amount)).toFixed(2),
  };
  return writeXml({
    Document: {
      '@_xmlns': 'urn:iso:std:iso:20022:tech:xsd:pain.001.001.03',
      CstmrCdtTrfInitn: {
        GrpHdr: { MsgId: messageId, CreDtTm: createdAt, ...sums, InitgPty: party(payer.holder) },
        PmtInf: {
          PmtInfId: messageId,
          PmtMtd: 'TRF',
          ...sums,
          PmtTpInf: { SvcLvl: { Cd: 'SEPA' } },
          ReqdExctnDt: day,
          Dbtr: party(payer.holder),
          DbtrAcct: account(payer.iban),
          DbtrAgt: { FinInstnId: { Othr: { Id: 'NOTPROVIDED' } } },
          ChrgBr: 'SLEV',
          CdtTrfTxInf: payments.map(transferOf),
        },
      },
    },
  });
}
