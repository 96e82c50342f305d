import { sendSmsBody } from '@/api/generated/zod/communication';
import { toPhoneNumber } from '@/lib/phones';
import { measureSms } from '@/lib/sms';

import { invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, mapPage } from '../../../engine/listing';
import {
  getListSmsMockHandler,
  getResendSmsMockHandler,
  getSendSmsMockHandler,
} from '../../../generated/communication/communication.msw';
import { nameCustomer } from '../../projects/relations';
import { queueSms } from '../mail/outbox';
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
