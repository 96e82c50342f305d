import {
  getApproveConversionMutationOptions,
  getRejectConversionMutationOptions,
} from '@/api/generated/affiliates';
import type { Conversion } from '@/api/generated/model';
import { write } from '@/api/write';
import { inState, type RowAction, type Write } from '@/components/actions/action';

export const approveConversion: RowAction<Conversion> & Write<Conversion> = {
  label: 'admin.affiliates.approve',
  tone: 'primary',
  isOffered: inState('pending'),
  blockedBy: ({ heldUntil }) =>
    Date.parse(heldUntil) > Date.now() ? 'app.product.cause.conversion_on_hold' : undefined,
  needs: 'approveConversion',
  run: (queryClient, { id }) => write(queryClient, getApproveConversionMutationOptions(), { id }),
  done: 'admin.conversions.approved',
};

export const rejectConversion: RowAction<Conversion> & Write<Conversion> = {
  label: 'admin.affiliates.reject',
  tone: 'danger',
  isOffered: inState('pending', 'approved'),
  needs: 'rejectConversion',
  run: (queryClient, { id }, reason) =>
    write(queryClient, getRejectConversionMutationOptions(), { id, data: { reason } }),
  question: 'admin.conversions.reject_text',
  asksReason: true,
  done: 'admin.conversions.rejected',
};

export const conversionActions = [rejectConversion, approveConversion];
