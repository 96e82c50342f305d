import type { QueryClient } from '@tanstack/react-query';
import * as z from 'zod/mini';

import {
  type AfterExpiry,
  type ExpiryPolicy,
  type Project,
  type ProjectProduct,
} from '@/api/generated/model';
import {
  getSetAllowIframeMutationOptions,
  getSetApiKeyLimitMutationOptions,
  getSetInternalProjectMutationOptions,
  getSetLearningModeMutationOptions,
  getSetProjectRenewalMutationOptions,
  getUpdateExpiryPolicyMutationOptions,
} from '@/api/generated/projects';
import { write } from '@/api/write';
import type { TextKey } from '@/i18n/texts';
import { optionalField, wholeNumberField } from '@/ui/form/schemas';

import { isDemo, lastTariff } from '../tariffs/rules';

export const AFTER_EXPIRY_LABELS = {
  stop: 'admin.settings.after.stop',
  grace: 'admin.settings.after.grace',
  free: 'admin.settings.after.free',
} satisfies Record<AfterExpiry, TextKey>;

const MOST_DAYS = 90;
const USUAL_GRACE_DAYS = 7;
const KEY_LIMIT_DIGITS = 7;

export const toKeyLimit = (typed: string) =>
  typed
    .replace(/\D/g, '')
    .replace(/^0+(?=\d)/, '')
    .slice(0, KEY_LIMIT_DIGITS);

const digits = z.pipe(z.string(), z.transform(Number));

export const settingsSchema = z.object({
  automaticRenewal: z.pipe(
    z.string(),
    z.transform((choice) => choice === 'yes'),
  ),
  afterExpiry: z.pipe(z.string(), z.catch(z.enum(['stop', 'grace', 'free']), 'stop')),
  graceDays: wholeNumberField(1, MOST_DAYS),
  proformaDaysAhead: optionalField(wholeNumberField(1, MOST_DAYS)),
  renewalCardId: optionalField(digits),
  apiKeyLimit: digits,
  internal: z.boolean(),
  learningMode: z.boolean(),
  allowIframe: z.boolean(),
});

export type SettingsInput = z.input<typeof settingsSchema>;
export type Settings = z.output<typeof settingsSchema>;

/** A server may say "none" with a zero. */
const daysText = (days: number | null | undefined) => (days ? String(days) : '');

export const settingsOf = (
  { expiryPolicy, ...project }: Project,
  learningMode = project.learningMode,
): SettingsInput => ({
  automaticRenewal: project.automaticRenewal ? 'yes' : 'no',
  afterExpiry: expiryPolicy?.afterExpiry ?? 'stop',
  graceDays: daysText(expiryPolicy?.graceDays) || String(USUAL_GRACE_DAYS),
  proformaDaysAhead: daysText(expiryPolicy?.proformaDaysAhead),
  renewalCardId: String(expiryPolicy?.renewalCardId ?? ''),
  apiKeyLimit: String(project.apiKeyLimit ?? 0),
  internal: project.internal,
  learningMode: learningMode ?? false,
  allowIframe: project.allowIframe ?? false,
});

/** The call that saves each setting. */
export function settingCalls(
  queryClient: QueryClient,
  project: Project,
  settings: Settings,
): [keyof Settings, () => Promise<unknown>][] {
  const { id } = project;
  const { afterExpiry, graceDays, apiKeyLimit, internal, learningMode, allowIframe } = settings;
  const savePolicy = (data: ExpiryPolicy) =>
    write(queryClient, getUpdateExpiryPolicyMutationOptions(), { id, data });

  // The call replaces the products too, so it must carry the ones that the project has.
  const renewal = {
    renewEnabled: settings.automaticRenewal,
    renewalProducts: renewalProductsOf(project),
  };

  return [
    [
      'automaticRenewal',
      () => write(queryClient, getSetProjectRenewalMutationOptions(), { id, data: renewal }),
    ],
    ['afterExpiry', () => savePolicy({ afterExpiry })],
    ['graceDays', () => savePolicy({ graceDays })],
    [
      'proformaDaysAhead',
      () => savePolicy({ proformaDaysAhead: settings.proformaDaysAhead ?? null }),
    ],
    ['renewalCardId', () => savePolicy({ renewalCardId: settings.renewalCardId ?? null })],
    [
      'apiKeyLimit',
      () =>
        write(queryClient, getSetApiKeyLimitMutationOptions(), {
          data: { projectId: id, apiKeyLimit },
        }),
    ],
    [
      'internal',
      () => write(queryClient, getSetInternalProjectMutationOptions(), { id, data: { internal } }),
    ],
    [
      'learningMode',
      () => write(queryClient, getSetLearningModeMutationOptions(), { id, data: { learningMode } }),
    ],
    [
      'allowIframe',
      () => write(queryClient, getSetAllowIframeMutationOptions(), { id, data: { allowIframe } }),
    ],
  ];
}

/** Where the server does not say, a renewal orders the last paid tariff again. */
function renewalProductsOf({ renewalProducts, projectProducts }: Project) {
  const isPaid = (tariff: ProjectProduct) =>
    !isDemo(tariff) && !tariff.isFree && !tariff.isManuallyAssigned;
  const last = lastTariff((projectProducts ?? []).filter(isPaid));
  return renewalProducts ?? (last ? [last.productId] : []);
}
