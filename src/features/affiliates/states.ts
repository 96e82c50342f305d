import type { ConversionState, PartnerState, PayoutState } from '@/api/generated/model';
import type { Status } from '@/ui/values/status-badge';

export const PARTNER_STATES = {
  pending: { label: 'admin.partners.state.pending', color: 'orange' },
  active: { label: 'admin.partners.state.active', color: 'green' },
  suspended: { label: 'admin.partners.state.suspended', color: 'red' },
} satisfies Record<PartnerState, Status>;

export const CONVERSION_STATES = {
  pending: { label: 'admin.conversions.state.pending', color: 'orange' },
  approved: { label: 'admin.conversions.state.approved', color: 'blue' },
  'in-payout': { label: 'admin.conversions.state.in_payout', color: 'gray' },
  paid: { label: 'admin.conversions.state.paid', color: 'green' },
  rejected: { label: 'admin.conversions.state.rejected', color: 'red' },
} satisfies Record<ConversionState, Status>;

export const PAYOUT_STATES = {
  requested: { label: 'admin.payouts.state.requested', color: 'orange' },
  approved: { label: 'admin.payouts.state.approved', color: 'blue' },
  paid: { label: 'admin.payouts.state.paid', color: 'green' },
  rejected: { label: 'admin.payouts.state.rejected', color: 'red' },
} satisfies Record<PayoutState, Status>;
