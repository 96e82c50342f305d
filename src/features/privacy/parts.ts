// Everything that the console can read about one customer.

import type { QueryClient, UseQueryOptions } from '@tanstack/react-query';
import { t } from 'i18next';
import pMap from 'p-map';

import {
  getListConversionsQueryOptions,
  getListPartnersQueryOptions,
  getListPayoutsQueryOptions,
} from '@/api/generated/affiliates';
import {
  getGetEmailQueryOptions,
  getListEmailsQueryOptions,
  getListSmsQueryOptions,
} from '@/api/generated/communication';
import {
  getGetCustomerQueryOptions,
  getGetCustomerReferralsQueryOptions,
  getListCustomerActionsQueryOptions,
  getListCustomerNotesQueryOptions,
  getListInvoiceProfilesQueryOptions,
  getListPaymentProfilesQueryOptions,
} from '@/api/generated/customers';
import { getListLogsQueryOptions } from '@/api/generated/logs';
import type { Customer } from '@/api/generated/model';
import {
  getListOrderNotesQueryOptions,
  getListProjectNotesQueryOptions,
} from '@/api/generated/notes';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { getListProjectsQueryOptions } from '@/api/generated/projects';
import { getListOfflineJobsQueryOptions } from '@/api/generated/queues';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { reread } from '@/api/prefetch';
import { isAboutStaff } from '@/components/log-entries';
import type { Capability } from '@/lib/capabilities';
import { type Failure, Refused } from '@/lib/failure';

export const CONCURRENCY = 4;

export function readersFor(queryClient: QueryClient, customer: Customer, signal: AbortSignal) {
  const { id } = customer;
  const read = <Data>(options: UseQueryOptions<Data, Failure>): Promise<NoInfer<Data>> =>
    reread(queryClient, options);
  const rows = async <Row>(options: Promise<{ data: Row[] }>) => (await options).data;
  const theirs = { ...WHOLE_LIST, filter: { customerId: id } };
  const forEach = <Row, Data>(records: Row[], readOne: (record: Row) => Promise<Data>) =>
    pMap(records, readOne, { concurrency: CONCURRENCY, signal });

  const orders = () => rows(read(getListOrdersQueryOptions(theirs)));
  const projects = () => rows(read(getListProjectsQueryOptions(theirs)));
  const partners = () => rows(read(getListPartnersQueryOptions(theirs)));

  async function payouts() {
    const ofPartner = (partner: { id: number }) =>
      rows(read(getListPayoutsQueryOptions({ ...WHOLE_LIST, filter: { partnerId: partner.id } })));
    return (await forEach(await partners(), ofPartner)).flat();
  }

  // A project that they are only a member of holds another customer's data.
  const ownProjects = async () =>
    (await projects()).map((project) =>
      project.owner?.id === id ? project : { id: project.id, name: project.name },
    );

  async function activity() {
    const entries = await rows(
      read(getListCustomerActionsQueryOptions({ userId: id, ...WHOLE_LIST })),
    );
    if (isAboutStaff(entries, customer)) throw new Refused(t('admin.activity.of_staff'));
    return entries;
  }

  async function auditLog() {
    const identifier = `customers/${id}`;
    const entries = await rows(
      read(getListLogsQueryOptions({ ...WHOLE_LIST, search: identifier })),
    );
    // A server may name its records in another way, and then an empty answer proves nothing.
    if (entries.length === 0) throw new Refused(t('admin.privacy.no_log_entries', { identifier }));
    return entries.filter(({ dataIdentifier }) => dataIdentifier === identifier);
  }

  async function notesOn(records: { id: number }[], list: typeof getListOrderNotesQueryOptions) {
    const notes = await forEach(records, async (record) =>
      (await read(list(record.id))).map((note) => ({ recordId: record.id, ...note })),
    );
    return notes.flat();
  }

  const parts = {
    account: ['{area}.users', () => read(getGetCustomerQueryOptions(id))],
    invoice_profiles: ['{area}.users', () => read(getListInvoiceProfilesQueryOptions(id))],
    cards: ['{area}.users', () => read(getListPaymentProfilesQueryOptions(id))],
    activity: ['{area}.users', activity],
    notes: ['{area}.users', () => read(getListCustomerNotesQueryOptions(id))],
    referrals: ['{area}.affiliates', () => read(getGetCustomerReferralsQueryOptions(id))],
    projects: ['{area}.projects', ownProjects],
    offline_jobs: ['{area}.projects', () => rows(read(getListOfflineJobsQueryOptions(theirs)))],
    project_notes: [
      '{area}.projects',
      async () =>
        notesOn(
          (await projects()).filter(({ owner }) => owner?.id === id),
          getListProjectNotesQueryOptions,
        ),
    ],
    orders: ['{area}.orders', orders],
    order_notes: [
      '{area}.orders',
      async () => notesOn(await orders(), getListOrderNotesQueryOptions),
    ],
    emails: [
      '{area}.communication',
      async () =>
        forEach(await rows(read(getListEmailsQueryOptions(theirs))), (email) =>
          read(getGetEmailQueryOptions(email.id)),
        ),
    ],
    sms: ['{area}.communication', () => rows(read(getListSmsQueryOptions(theirs)))],
    partner: ['{area}.affiliates', partners],
    payouts: ['{area}.affiliates', payouts],
    conversions: ['{area}.affiliates', () => rows(read(getListConversionsQueryOptions(theirs)))],
    audit_log: ['administration.view_logs', auditLog],
  } satisfies Record<string, [Capability, () => Promise<unknown>]>;

  return { parts, orders };
}
