import { sendSmsBody } from '@/api/generated/zod/communication';
import { toPhoneNumber } from '@/lib/phones';
import { measureSms } from '@/lib/sms';

import type { Call } from '../../call';
import {
  getListSmsMockHandler,
  getResendSmsMockHandler,
  getSendSmsMockHandler,
} from '../../generated/communication/communication.msw';
import { listRows, mapPage } from '../../listing';
import { queueSms } from '../../mail/outbox';
import { invalid } from '../../refusal';
import { nameCustomer } from '../../relations';
import { messageRules } from './messages';

export function smsHandlers(call: Call) {
  const { store, id } = call;
  return [
    getListSmsMockHandler(() => {
      const page = listRows(call, store.all('sms'), messageRules(store));
      return mapPage(page, ({ customerId, ...sms }) => ({
        ...sms,
        parts: measureSms(sms.text).parts,
        customer: nameCustomer(store, customerId),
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

    getResendSmsMockHandler(() => queueSms(call, store.get('sms', id))),
  ];
}
