import {
  getApprovePayoutMutationOptions,
  getMarkPayoutAsPaidMutationOptions,
  getRejectPayoutMutationOptions,
} from '@/api/generated/affiliates';
import type { Payout } from '@/api/generated/model';
import { type Action, type DirectAction, inState } from '@/components/actions/action';
import { byId, mutates, withReason } from '@/components/actions/mutates';

const warning = ({ isPartnerSuspended }: Payout) =>
  isPartnerSuspended ? 'admin.payouts.partner_suspended' : undefined;

const blockedBy = ({ isBatched }: Payout) =>
  isBatched ? 'app.product.cause.payout_batched' : undefined;

export const approvePayout: DirectAction<Payout> = {
  label: 'admin.affiliates.approve',
  key: 'A',
  tone: 'primary',
  isOffered: inState('requested'),
  warning,
  ...mutates(getApprovePayoutMutationOptions, byId),
  done: 'admin.payouts.approved',
};

export const markAsPaid: DirectAction<Payout> = {
  label: 'admin.orders.mark_paid',
  key: 'P',
  tone: 'primary',
  isOffered: inState('approved'),
  blockedBy,
  warning,
  ...mutates(getMarkPayoutAsPaidMutationOptions, byId),
  question: { text: 'admin.payouts.pay_text', isHarmless: true },
  done: 'admin.payouts.paid',
};

export const payoutActions: Action<Payout>[] = [
  {
    label: 'admin.affiliates.reject',
    tone: 'danger',
    isOffered: inState('requested', 'approved'),
    blockedBy,
    ...mutates(getRejectPayoutMutationOptions, withReason),
    question: { text: 'admin.payouts.reject_text', asksReason: true },
    done: 'admin.payouts.rejected',
  },
  approvePayout,
  markAsPaid,
];
