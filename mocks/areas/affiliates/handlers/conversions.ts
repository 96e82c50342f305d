import { rejectConversionBody } from '@/api/generated/zod/affiliates';

import { conflict, requireState } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, presentRows } from '../../../engine/listing';
import {
  getApproveConversionMockHandler,
  getGetConversionMockHandler,
  getListConversionsMockHandler,
  getRejectConversionMockHandler,
} from '../../../generated/affiliates/affiliates.msw';
import { decisionOf, presentConversion } from '../references';

export function conversionHandlers(call: Call) {
  const { store, id } = call;
  const now = call.now.toISOString();

  return [
    getListConversionsMockHandler(() => {
      const rows = presentRows(store.all('conversions'), (row) => presentConversion(store, row));
      return listRows(call, rows);
    }),

    getGetConversionMockHandler(() => presentConversion(store, store.get('conversions', id))),

    getApproveConversionMockHandler(() => {
      const { heldUntil } = requireState(store.get('conversions', id), ['pending']);
      if (heldUntil > now)
        throw conflict('conversion_on_hold', `The commission is held until ${heldUntil}.`);
      store.update('conversions', id, { state: 'approved', ...decisionOf(call) });
    }),

    getRejectConversionMockHandler(() => {
      requireState(store.get('conversions', id), ['pending', 'approved']);
      store.update('conversions', id, {
        state: 'rejected',
        ...decisionOf(call),
        ...call.body(rejectConversionBody),
      });
    }),
  ];
}
