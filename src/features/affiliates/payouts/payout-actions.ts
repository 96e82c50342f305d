import {
  getApprovePayoutMutationOptions,
  getMarkPayoutAsPaidMutationOptions,
  getRejectPayoutMutationOptions,
} from '@/api/generated/affiliates';
import type { Payout } from '@/api/generated/model';
import { write } from '@/api/write';
import { inState, type RowAction, type Write } from '@/components/actions/action';

export const approvePayout: RowAction<Payout> & Write<Payout> = {
  label: 'admin.affiliates.approve',
  tone: 'primary',
  isOffered: inState('requested'),
  needs: 'approvePayout',
  run: (queryClient, { id }) => write(queryClient, getApprovePayoutMutationOptions(), { id }),
  done: 'admin.payouts.approved',
};

export const markAsPaid: RowAction<Payout> & Write<Payout> = {
  label: 'admin.orders.mark_paid',
  tone: 'primary',
  isOffered: inState('approved'),
  needs: 'markPayoutAsPaid',
  run: (queryClient, { id }) => write(queryClient, getMarkPayoutAsPaidMutationOptions(), { id }),
  question: 'admin.payouts.pay_text',
  isHarmless: true,
  done: 'admin.payouts.paid',
};

export const payoutActions: RowAction<Payout>[] = [
  {
    label: 'admin.affiliates.reject',
    tone: 'danger',
    isOffered: inState('requested', 'approved'),
    needs: 'rejectPayout',
    run: (queryClient, { id }, reason) =>
      write(queryClient, getRejectPayoutMutationOptions(), { id, data: { reason } }),
    question: 'admin.payouts.reject_text',
    asksReason: true,
    done: 'admin.payouts.rejected',
  },
  approvePayout,
  markAsPaid,
];
