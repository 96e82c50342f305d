// Documented writes cannot take an idempotency key, so the record itself has to show their outcome.

import { isNotFound } from '@/lib/failure';
import { isRecord, mapValues } from '@/lib/objects';

import type { Call } from '../exchange';
import { matchPath, type Operation, type OperationId } from '../operations';
import { exactly, matches, not, present, some, type Verdict } from './patterns';

export type Read = <Answer>(
  operation: OperationId,
  pathValue?: unknown,
  params?: Record<string, unknown>,
) => Promise<Answer>;

export interface Finding {
  isApplied: Verdict;
  /** Stands in for the write's lost answer. */
  record?: unknown;
}

/** The write's path parameters and body fields, together. */
type Sent = Record<string, unknown>;
type Check = (sent: Sent, read: Read) => Promise<Finding>;

const PAGE = { limit: 1000, offset: 0 };

/** The record that `idField` names has these values. By default, those that were sent. */
const shows =
  (operation: OperationId, expected = (fields: Sent): unknown => fields, idField = 'id'): Check =>
  async ({ [idField]: id, ...fields }, read) => {
    const record = await read(operation, id);
    return { isApplied: matches(record, expected(fields)), record };
  };

const isGone =
  (operation: OperationId): Check =>
  ({ id }, read) =>
    read(operation, id).then(
      () => ({ isApplied: false }),
      (error: unknown) => ({ isApplied: isNotFound(error) || undefined }),
    );

/** The list has a row with these values, or with `isListed` false has none. */
const lists =
  (operation: OperationId, expected: (sent: Sent) => unknown, isListed = true): Check =>
  async (sent, read) => {
    const { data, pagination } = await read<{
      data: unknown[];
      pagination?: { totalCount?: number };
    }>(operation, undefined, PAGE);
    const record = data.find((row) => matches(row, expected(sent)));
    if (record) return { isApplied: isListed, record };
    const isWhole = data.length >= (pagination?.totalCount ?? Infinity);
    const isAbsent = isWhole && matches(data, not(some(expected(sent))));
    return { isApplied: isAbsent ? !isListed : undefined };
  };

const inProject = (expected: (fields: Sent) => unknown) =>
  shows('getProject', expected, 'projectId');
const asProjectFields = (project: Sent) => ({ project });

/** A write that is missing here, such as a password's, leaves nothing that can be read. */
const CHECKS: Partial<Record<OperationId, Check>> = {
  createStaffMember: lists('listStaff', ({ password: _password, ...member }) => member),
  updateStaffMember: shows('getStaffMember'),
  deleteStaffMember: isGone('getStaffMember'),

  updateCustomerAccount: shows('getCustomer'),
  updateCustomerProfile: shows('getCustomer'),
  updateInvoiceProfile: shows('getInvoiceProfile'),

  setOrderSeen: shows('getOrder'),
  updateInvoiceNote: shows('getOrder'),
  cancelOrder: shows('getOrder', () => ({ status: 'canceled' })),
  markPaymentAsPaid: shows('getOrder', () => ({ status: 'done' }), 'orderId'),

  createProduct: lists('listProducts', ({ copyPricesFrom: _original, ...product }) => product),
  // A field that was left out must be gone, apart from the code, which then stays.
  updateProduct: shows('getProduct', ({ code, limits, ...product }) => ({
    ...mapValues(product, (value) => value ?? null),
    code,
    limits: limits ? exactly(limits) : null,
  })),
  deleteProduct: isGone('getProduct'),
  uploadProductImage: lists('listProductImages', ({ name, image }) => ({
    name,
    size: image instanceof Blob ? image.size : undefined,
  })),
  deleteProductImage: lists('listProductImages', ({ id }) => ({ id }), false),

  archiveProject: shows('getProject', () => ({ project: { archivedAt: present } })),
  deleteProject: isGone('getProject'),
  setAlternativeDomains: shows('getAlternativeDomains'),
  setLearningMode: shows('getLearningMode'),
  setAllowIframe: shows('getProject', asProjectFields),
  setInternalProject: shows('getProject', asProjectFields),
  setProjectRenewal: shows('getProject', ({ renewEnabled }) => ({
    project: { automaticRenewal: renewEnabled },
  })),
  setApiKeyLimit: inProject(asProjectFields),
  assignProduct: inProject((tariff) => ({ project: { projectProducts: some(tariff) } })),
  prolongDemo: inProject(({ validTo }) => ({ project: { projectProducts: some({ validTo }) } })),
  inviteProjectMember: inProject(({ email }) => ({ projectInvitees: some({ email }) })),
  removeProjectMember: inProject(({ userId }) => ({ projectUsers: not(some({ userId })) })),
  setProjectMemberRole: inProject(({ userId, role }) => ({
    projectUsers: some({ userId, role: { name: role } }),
  })),

  // An empty text removes the entry.
  updateTranslation: shows(
    'listTranslations',
    ({ key, text }) => (text ? some({ key, text }) : not(some({ key, text: present }))),
    'languageCode',
  ),
};

export async function readBack(operation: Operation, { url, data }: Call, read: Read) {
  const body = data instanceof FormData ? Object.fromEntries(data) : data;
  const { version: _version, ...fields } = isRecord(body) ? body : {};
  const sent = { ...matchPath(operation, url), ...fields };
  return (await CHECKS[operation.id]?.(sent, read)) ?? { isApplied: undefined };
}
