import {
  getDeleteRegistrationMutationOptions,
  getListUnfinishedRegistrationsQueryOptions,
  getResendRegistrationLinkMutationOptions,
} from '@/api/generated/customers';
import type {
  RegistrationFilter,
  RegistrationSort,
  RegistrationStep,
  UnfinishedRegistration,
} from '@/api/generated/model';
import type { Action, DirectAction } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { timed } from '@/components/list/columns';
import { choiceFilter, rangeFilter } from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { labelOf } from '@/i18n/labels';
import type { TextKey } from '@/i18n/texts';
import { onDemand } from '@/ui/feedback/on-demand';

const STEP_LABELS = {
  verification: 'admin.registrations.step.verification',
  profile: 'admin.registrations.step.profile',
  company: 'admin.registrations.step.company',
  project: 'admin.registrations.step.project',
} satisfies Record<RegistrationStep, TextKey>;

const resend: DirectAction<UnfinishedRegistration> = {
  label: 'admin.registrations.resend',
  ...mutates(getResendRegistrationLinkMutationOptions, byId),
  done: 'admin.registrations.resent',
};

const correct: Action<UnfinishedRegistration> = {
  label: 'admin.registrations.correct',
  needs: 'updateRegistration',
  Dialog: onDemand(() => import('./address-dialog')),
};

const dismiss: DirectAction<UnfinishedRegistration> = {
  label: 'admin.registrations.dismiss',
  ...mutates(getDeleteRegistrationMutationOptions, byId),
  question: { text: 'admin.registrations.dismiss_text' },
  done: 'admin.registrations.dismissed',
};

const filters = [
  choiceFilter('step', 'admin.registrations.step_reached', STEP_LABELS),
  rangeFilter('created', 'admin.registrations.started'),
];

export type RegistrationListSearch = ListSearch<typeof filters, RegistrationSort>;

export const registrationList: List<UnfinishedRegistration, RegistrationSort, RegistrationFilter> =
  defineList({
    id: 'incomplete-registrations',
    title: 'admin.registrations.title',
    searchHint: 'app.global.email',
    emptyText: 'admin.registrations.empty',
    query: getListUnfinishedRegistrationsQueryOptions,
    rowName: ({ email }) => email,
    columns: [
      {
        id: 'email',
        layout: 'stretch',
        header: 'app.global.email',
        sortKey: 'email',
        isPrimary: true,
        value: ({ email }) => email,
      },
      {
        id: 'created',
        header: 'admin.registrations.started',
        sortKey: 'createdAt',
        ...timed(({ createdAt }: UnfinishedRegistration) => createdAt),
      },
      {
        id: 'step',
        slot: 'status',
        header: 'admin.registrations.step_reached',
        value: ({ step }) => labelOf(STEP_LABELS, step),
      },
      {
        id: 'reminders',
        below: 'reminded',
        header: 'admin.registrations.reminders',
        sortKey: 'reminders',
        layout: 'end',
        value: ({ reminders }) => reminders,
      },
      {
        id: 'reminded',
        isOptional: true,
        header: 'admin.registrations.last_reminder',
        ...timed(({ lastRemindedAt }: UnfinishedRegistration) => lastRemindedAt),
      },
    ],
    filters,
    rowActions: [resend, correct, dismiss],
    bulkActions: [resend, dismiss],
  });
