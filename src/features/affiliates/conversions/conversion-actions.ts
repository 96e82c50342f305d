import {
  getApproveConversionMutationOptions,
  getRejectConversionMutationOptions,
} from '@/api/generated/affiliates';
import type { Conversion } from '@/api/generated/model';
import { type DirectAction, inState } from '@/components/actions/action';
import { byId, mutates, withReason } from '@/components/actions/mutates';

export const approveConversion: DirectAction<Conversion> = {
  label: 'admin.affiliates.approve',
  key: 'A',
  tone: 'primary',
  isOffered: inState('pending'),
  blockedBy: ({ state, heldUntil }) =>
    state === 'pending' && Date.parse(heldUntil) > Date.now()
      ? 'app.product.cause.conversion_on_hold'
      : undefined,
  warning: ({ isSelfReferral }) => (isSelfReferral ? 'admin.conversions.self_text' : undefined),
  ...mutates(getApproveConversionMutationOptions, byId),
  done: 'admin.conversions.approved',
};

export const rejectConversion: DirectAction<Conversion> = {
  label: 'admin.affiliates.reject',
  tone: 'danger',
  isOffered: inState('pending', 'approved'),
  ...mutates(getRejectConversionMutationOptions, withReason),
  question: { text: 'admin.conversions.reject_text', asksReason: true },
  done: 'admin.conversions.rejected',
};

export const conversionActions = [rejectConversion, approveConversion];
