import { SimpleGrid, Stack } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { useListPaymentProfiles } from '@/api/generated/customers';
import type { PaymentProfile, ProjectDetail } from '@/api/generated/model';
import { getGetProjectQueryOptions, useGetLearningMode } from '@/api/generated/projects';
import { useServerHas } from '@/api/known-abilities';
import { reread } from '@/api/prefetch';
import { describeFailure } from '@/i18n/describe-failure';
import { YES_NO } from '@/i18n/labels';
import { optionsOf } from '@/ui/controls/select';
import { type Flash, FlashDialog } from '@/ui/dialog/flash-dialog';
import { Notice } from '@/ui/feedback/notice';
import { RefreshError } from '@/ui/feedback/query-content';
import { CardForm } from '@/ui/form/card-form';
import { SelectField, SwitchField } from '@/ui/form/choice-fields';
import { TextField } from '@/ui/form/text-field';
import { useFieldSaves } from '@/ui/form/use-field-saves';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';
import { SectionCard } from '@/ui/layout/section-card';

import { billedOwner } from '../team/roles';
import { expirySentence } from './expiry-sentence';
import { RecommendedTariff } from './recommended-tariff';
import {
  AFTER_EXPIRY_LABELS,
  settingsOf,
  settingsSchema,
  toKeyLimit,
  useSettingCalls,
} from './settings';

const cardOption = ({ id, brand, lastFour }: PaymentProfile) => ({
  value: String(id),
  label: lastFour ? `${brand ?? ''} •••• ${lastFour}`.trim() : `#${id}`,
});

/** The owner's saved cards. The project's current card is offered even if they fail to load. */
function useCardOptions({ project, projectUsers }: ProjectDetail) {
  const { t } = useTranslation();
  const query = useListPaymentProfiles(
    (project.expiryPolicy && billedOwner(projectUsers)?.userId) ?? 0,
  );
  const cards = query.data ?? [];
  const id = project.expiryPolicy?.renewalCardId;
  const unlisted = id && !cards.some((card) => card.id === id) ? [{ id }] : [];
  return {
    query,
    options: [
      { value: '', label: t('admin.settings.no_card') },
      ...[...cards, ...unlisted].map(cardOption),
    ],
  };
}

export function SettingsCard({ detail }: { detail: ProjectDetail }) {
  const { t } = useTranslation();
  const { project } = detail;
  const has = useServerHas();
  const isWeb = project.type === 'web';
  const queryClient = useQueryClient();
  const learning = useGetLearningMode(project.id, { query: { enabled: isWeb } });
  const cards = useCardOptions(detail);
  const [flash, setFlash] = useState<Flash>();

  const values = settingsOf(project, learning.data?.learningMode);
  const schema = settingsSchema(values);
  const form = useSchemaForm(schema, values);
  const { control } = form;
  const settingCalls = useSettingCalls();
  const typed = useWatch({ control });
  const planned = schema.safeParse(typed).data;

  const fields = {
    afterExpiry: {
      name: 'afterExpiry' as const,
      label: t('admin.settings.after_expiry'),
      options: optionsOf(AFTER_EXPIRY_LABELS).filter(({ value }) => isWeb || value !== 'free'),
    },
    graceDays: { name: 'graceDays' as const, label: t('admin.settings.grace_days') },
    proforma: { name: 'proformaDaysAhead' as const, label: t('admin.settings.proforma') },
    card: {
      name: 'renewalCardId' as const,
      label: t('admin.settings.card'),
      options: cards.options,
    },
    keyLimit: { name: 'apiKeyLimit' as const, label: t('admin.settings.key_limit') },
    renewal: {
      name: 'automaticRenewal' as const,
      label: t('admin.settings.renewal'),
      options: optionsOf(YES_NO),
    },
  };
  const switches = {
    internal: { name: 'internal' as const, label: t('admin.settings.internal') },
    learning: { name: 'learningMode' as const, label: t('admin.settings.learning_mode') },
    iframe: { name: 'allowIframe' as const, label: t('admin.settings.iframe') },
  };
  const saveChanged = useFieldSaves(form, Object.values({ ...fields, ...switches }));
  const options = getGetProjectQueryOptions(project.id);
  const shared = useSharedEdit(form, {
    values,
    fields: Object.values(fields),
    reread: async () =>
      settingsOf((await reread(queryClient, options)).project, values.learningMode),
  });

  const cardName = cards.options.find(({ value }) => value && value === typed.renewalCardId)?.label;

  return (
    <SectionCard title={t('admin.settings.title')}>
      <RefreshError query={learning} />
      <RefreshError query={cards.query} />
      <CardForm
        form={form}
        sharedEdit={shared}
        onSubmit={(settings) => {
          // Use the cache: `sharedEdit` has just refetched the project, and `detail` is older.
          const fresh = queryClient.getQueryData(options.queryKey) ?? detail;
          return saveChanged(settingCalls(fresh.project, settings));
        }}
        onSaved={() =>
          setFlash({ title: t('admin.settings.saved_title'), text: t('admin.settings.saved') })
        }
        onFailed={(cause) =>
          setFlash({
            isError: true,
            title: t('admin.settings.failed_title', { cause: describeFailure(cause) }),
            text: t('admin.settings.failed'),
          })
        }
      >
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
          <SelectField control={control} {...fields.renewal} />
          {project.expiryPolicy && has('updateExpiryPolicy') && (
            <>
              <SelectField control={control} {...fields.card} />
              <TextField
                control={control}
                {...fields.proforma}
                hint={t('admin.settings.proforma_hint')}
                inputMode="numeric"
              />
              <Stack gap="4">
                <SelectField control={control} {...fields.afterExpiry} />
                {(typed.afterExpiry === 'grace' || typed.graceDays !== values.graceDays) && (
                  <TextField control={control} {...fields.graceDays} inputMode="numeric" />
                )}
              </Stack>
            </>
          )}
        </SimpleGrid>
        {project.expiryPolicy && planned && (
          <Notice status="info">
            {expirySentence(project, { ...planned, cardName }, new Date())}
          </Notice>
        )}
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4" pt="2">
          <SwitchField
            control={control}
            {...switches.internal}
            hint={t('admin.settings.internal_hint')}
          />
          {project.type === 'api' && (
            <TextField
              control={control}
              {...fields.keyLimit}
              hint={t('admin.settings.key_limit_hint')}
              inputMode="numeric"
              clean={toKeyLimit}
            />
          )}
          {isWeb && (
            <>
              <SwitchField control={control} {...switches.learning} />
              <SwitchField control={control} {...switches.iframe} />
            </>
          )}
        </SimpleGrid>
      </CardForm>
      {isWeb && has('getPlanComparison') && <RecommendedTariff project={project} />}
      {flash && <FlashDialog {...flash} onClose={() => setFlash(undefined)} />}
    </SectionCard>
  );
}
