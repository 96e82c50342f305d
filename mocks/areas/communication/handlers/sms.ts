import { sendSmsBody } from '@/api/generated/zod/communication';
import { toPhoneNumber } from '@/lib/phones';
import { measureSms } from '@/lib/sms';

import { conflict, invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, mapPage } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getListSmsMockHandler,
  getResendSmsMockHandler,
  getSendSmsMockHandler,
} from '../../../generated/communication/communication.msw';
import { nameCustomer } from '../../projects/relations';
import { queueSms } from '../mail/outbox';
import { messageRules, resend } from './messages';

/** A number that the customer has given up may be someone else's by now. */
function currentNumber(
  store: Store,
  { customerId, number }: Pick<Records['sms'], 'customerId' | 'number'>,
) {
  const customer = store.find('customers', customerId);
  return customer ? customer.phone || null : number;
}

export function smsHandlers(call: Call) {
  const { store, id } = call;
  return [
    getListSmsMockHandler(() => {
      const page = listRows(call, store.all('sms'), messageRules(store));
      return mapPage(page, ({ customerId, ...sms }) => ({
        ...sms,
        parts: measureSms(sms.text).parts,
        customer: nameCustomer(store, customerId),
        resendsTo: currentNumber(store, { customerId, number: sms.number }),
      }));
    }),

    getSendSmsMockHandler(() => {
      const { number, text, customerId } = call.body(sendSmsBody);
      if (toPhoneNumber(number) !== number)
        throw invalid({
          field: 'number',
          code: 'phone_format',
          message: 'must be a plus and digits',
        });
      const customer =
        store.all('customers').find(({ phone }) => phone === number) ??
        store.find('customers', customerId);
      queueSms(call, { number, text, customerId: customer?.id });
    }),

    getResendSmsMockHandler(() => {
      const sms = store.get('sms', id);
      const number = currentNumber(store, sms);
      if (!number) throw conflict('no_phone', 'The customer has no phone number now.');
      resend(store, 'sms', sms, () => queueSms(call, { ...sms, number }));
    }),
  ];
}
