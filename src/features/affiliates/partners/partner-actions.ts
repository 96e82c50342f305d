import {
  getApprovePartnerMutationOptions,
  getSuspendPartnerMutationOptions,
} from '@/api/generated/affiliates';
import type { Partner } from '@/api/generated/model';
import { write } from '@/api/write';
import { inState, type RowAction } from '@/components/actions/action';
import { copyWithToast } from '@/ui/feedback/toast';

import { RateDialog } from './rate-dialog';

export const approvePartner: RowAction<Partner> = {
  label: 'admin.affiliates.approve',
  tone: 'primary',
  isOffered: inState('pending', 'suspended'),
  needs: 'approvePartner',
  run: (queryClient, { id }) => write(queryClient, getApprovePartnerMutationOptions(), { id }),
  done: 'admin.partners.approved',
};

export const copyLink: RowAction<Partner> = {
  label: 'app.global.copy_link',
  run: (_, { link }) => copyWithToast(link),
};

export const partnerActions: RowAction<Partner>[] = [
  copyLink,
  { label: 'admin.partners.change_rate', needs: 'setPartnerRate', Dialog: RateDialog },
  {
    label: 'admin.partners.suspend',
    tone: 'danger',
    isOffered: inState('pending', 'active'),
    needs: 'suspendPartner',
    run: (queryClient, { id }) => write(queryClient, getSuspendPartnerMutationOptions(), { id }),
    question: 'admin.partners.suspend_text',
    done: 'admin.partners.suspended',
  },
  approvePartner,
];
