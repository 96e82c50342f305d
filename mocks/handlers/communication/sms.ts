import type { MessageSort } from '@/api/generated/model';
import { listSmsQueryParams, sendSmsBody } from '@/api/generated/zod/communication';
import { toPhoneNumber } from '@/lib/phones';
import { measureSms } from '@/lib/sms';

import type { Call } from '../../call';
import {
  getListSmsMockHandler,
  getResendSmsMockHandler,
  getSendSmsMockHandler,
} from '../../generated/communication/communication.msw';
import { createListing, listingOver, mapPage } from '../../listing';
import { queueSms } from '../../mail/outbox';
import type { Records } from '../../records';
import { invalid } from '../../refusal';
import { nameCustomer } from '../../relations';
import { messageFilter, messageSorts } from './messages';

const smsListing = listingOver(['customers'], (store) =>
  createListing<Records['sms'], MessageSort>({
    searchIn: ({ number, text, customerId }) => [
      number,
      text,
      nameCustomer(store, customerId)?.name,
    ],
    sortBy: { ...messageSorts, recipient: ({ number }) => number },
  }),
);

export function smsHandlers(call: Call) {
  const { store, id } = call;
  return [
    getListSmsMockHandler(() => {
      const query = call.query(listSmsQueryParams);
      return mapPage(
        smsListing(store)(store.all('sms'), query, messageFilter(query.filter)),
        ({ customerId, ...sms }) => ({
          ...sms,
          parts: measureSms(sms.text).parts,
          customer: nameCustomer(store, customerId),
        }),
      );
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
