import {
  getApprovePartnerMutationOptions,
  getSuspendPartnerMutationOptions,
} from '@/api/generated/affiliates';
import type { Partner } from '@/api/generated/model';
import { type Action, inState } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { onDemand } from '@/ui/feedback/on-demand';
import { copyWithToast } from '@/ui/feedback/toast';

export const approvePartner: Action<Partner> = {
  label: 'admin.affiliates.approve',
  key: 'A',
  tone: 'primary',
  isOffered: inState('pending', 'suspended'),
  ...mutates(getApprovePartnerMutationOptions, byId),
  done: 'admin.partners.approved',
};

export const copyLink: Action<Partner> = {
  label: 'app.global.copy_link',
  run: ({ link }) => copyWithToast(link),
};

export const partnerActions: Action<Partner>[] = [
  copyLink,
  {
    label: 'admin.partners.change_rate',
    needs: 'setPartnerRate',
    Dialog: onDemand(() => import('./rate-dialog')),
  },
  {
    label: 'admin.partners.suspend',
    isRare: true,
    tone: 'danger',
    isOffered: inState('pending', 'active'),
    ...mutates(getSuspendPartnerMutationOptions, byId),
    question: { text: 'admin.partners.suspend_text' },
    done: 'admin.partners.suspended',
  },
  approvePartner,
];
