import * as z from 'zod';

import type { AfterExpiry, Project, ProjectProduct } from '@/api/generated/model';
import {
  useSetAllowIframe,
  useSetApiKeyLimit,
  useSetInternalProject,
  useSetLearningMode,
  useSetProjectRenewal,
  useUpdateExpiryPolicy,
} from '@/api/generated/projects';
import {
  setApiKeyLimitBody,
  setApiKeyLimitBodyApiKeyLimitMax,
  updateExpiryPolicyBody,
} from '@/api/generated/zod/projects';
import type { TextKey } from '@/i18n/texts';
import { lastTariff } from '@/lib/tariffs';
import { formSchema } from '@/ui/form/form-schema';
import { idField, optionalField, wholeNumberField } from '@/ui/form/schemas';

import { isDemo } from '../tariffs/rules';

export const AFTER_EXPIRY_LABELS = {
  stop: 'admin.settings.after.stop',
  grace: 'admin.settings.after.grace',
  free: 'admin.settings.after.free',
} satisfies Record<AfterExpiry, TextKey>;

const USUAL_GRACE_DAYS = 7;
const KEY_LIMIT_DIGITS = String(setApiKeyLimitBodyApiKeyLimitMax).length;

export const toKeyLimit = (typed: string) =>
  typed
    .replace(/\D/g, '')
    .replace(/^0+(?=\d)/, '')
    .slice(0, KEY_LIMIT_DIGITS);

/** Grace days that are set can be changed, but not cleared. */
export const settingsSchema = (saved: { graceDays: string }) =>
  z.object({
    automaticRenewal: z.string().transform((choice) => choice === 'yes'),
    ...formSchema(updateExpiryPolicyBody, {
      afterExpiry: z.string().pipe(updateExpiryPolicyBody.shape.afterExpiry.unwrap().catch('stop')),
      graceDays: saved.graceDays ? wholeNumberField : optionalField(wholeNumberField),
      proformaDaysAhead: optionalField(wholeNumberField),
      renewalCardId: optionalField(idField()),
    }).shape,
    ...formSchema(setApiKeyLimitBody, { apiKeyLimit: z.string().transform(Number) }).shape,
    internal: z.boolean(),
    learningMode: z.boolean(),
    allowIframe: z.boolean(),
  });

export type SettingsInput = z.input<ReturnType<typeof settingsSchema>>;
export type Settings = z.output<ReturnType<typeof settingsSchema>>;

/** A server may say "none" with a zero. */
const daysText = (days: number | null | undefined) => (days ? String(days) : '');

export const settingsOf = (
  { expiryPolicy, ...project }: Project,
  learningMode = project.learningMode,
): SettingsInput => ({
  automaticRenewal: project.automaticRenewal ? 'yes' : 'no',
  afterExpiry: expiryPolicy?.afterExpiry ?? 'stop',
  // The usual number is only an offer, so it must not stand in for days that are in force.
  graceDays:
    daysText(expiryPolicy?.graceDays) ||
    (expiryPolicy?.afterExpiry === 'grace' ? '' : String(USUAL_GRACE_DAYS)),
  proformaDaysAhead: daysText(expiryPolicy?.proformaDaysAhead),
  renewalCardId: String(expiryPolicy?.renewalCardId ?? ''),
  apiKeyLimit: String(project.apiKeyLimit ?? 0),
  internal: project.internal,
  learningMode: learningMode ?? false,
  allowIframe: project.allowIframe ?? false,
});

/** Gives the call that saves each setting. */
export function useSettingCalls() {
  const setRenewal = useSetProjectRenewal().mutateAsync;
  const updatePolicy = useUpdateExpiryPolicy().mutateAsync;
  const setKeyLimit = useSetApiKeyLimit().mutateAsync;
  const setInternal = useSetInternalProject().mutateAsync;
  const setLearningMode = useSetLearningMode().mutateAsync;
  const setAllowIframe = useSetAllowIframe().mutateAsync;

  return (project: Project, settings: Settings): [keyof Settings, () => Promise<unknown>][] => {
    const { id } = project;
    const { afterExpiry, graceDays, apiKeyLimit, internal, learningMode, allowIframe } = settings;
    const { proformaDaysAhead = null, renewalCardId = null } = settings;
    // The call replaces the products too, so it must carry the ones that the project has.
    const renewal = {
      renewEnabled: settings.automaticRenewal,
      renewalProducts: renewalProductsOf(project),
    };
    // The days that the form shows go with the choice, since the server may have none.
    const expiry = afterExpiry === 'grace' ? { afterExpiry, graceDays } : { afterExpiry };

    return [
      ['automaticRenewal', () => setRenewal({ id, data: renewal })],
      ['afterExpiry', () => updatePolicy({ id, data: expiry })],
      ['graceDays', () => updatePolicy({ id, data: { graceDays } })],
      ['proformaDaysAhead', () => updatePolicy({ id, data: { proformaDaysAhead } })],
      ['renewalCardId', () => updatePolicy({ id, data: { renewalCardId } })],
      ['apiKeyLimit', () => setKeyLimit({ data: { projectId: id, apiKeyLimit } })],
      ['internal', () => setInternal({ id, data: { internal } })],
      ['learningMode', () => setLearningMode({ id, data: { learningMode } })],
      ['allowIframe', () => setAllowIframe({ id, data: { allowIframe } })],
    ];
  };
}

/** Where the server does not say, a renewal orders the last paid tariff again. */
function renewalProductsOf({ renewalProducts, projectProducts }: Project) {
  const isPaid = (tariff: ProjectProduct) =>
    !isDemo(tariff) && !tariff.isFree && !tariff.isManuallyAssigned;
  const last = lastTariff((projectProducts ?? []).filter(isPaid));
  return renewalProducts ?? (last ? [last.productId] : []);
}
