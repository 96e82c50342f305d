import { Box, Flex, Text } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import { Fragment, useEffect, useRef, useState } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { Project } from '@/api/generated/model';
import {
  getGetAlternativeDomainsQueryOptions,
  useGetAlternativeDomains,
  useSetAlternativeDomains,
} from '@/api/generated/projects';
import { reread } from '@/api/prefetch';
import { says } from '@/i18n/texts';
import { toDomain, toReadableDomain } from '@/lib/domains';
import { repeatIfStale } from '@/lib/failure';
import { markShown } from '@/lib/failure';
import { Button } from '@/ui/controls/button';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { toastFailure, toastSuccess } from '@/ui/feedback/toast';
import { CardForm } from '@/ui/form/card-form';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SectionCard } from '@/ui/layout/section-card';
import { Clipped } from '@/ui/values/values';

import { DomainClash } from './domain-clash';

const domainField = z
  .string()
  .refine((text) => !text.trim() || toDomain(text), says('admin.domains.invalid'));

const schema = z.object({ entries: z.array(z.object({ text: domainField })) });

const BLANK = { entries: [{ text: '' }] };

/** The call replaces the whole list, so each change starts from a fresh read. */
function useDomainChange(id: number) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const setDomains = useSetAlternativeDomains();
  const previous = useRef<Promise<unknown>>(undefined);

  async function apply(change: (domains: string[]) => string[]) {
    const current = await reread(queryClient, getGetAlternativeDomainsQueryOptions(id));
    const alternativeDomains = [...new Set(change(current.alternativeDomains ?? []))];
    await setDomains.mutateAsync({ id, data: { alternativeDomains, version: current.version } });
    toastSuccess(t('admin.domains.updated'), { duration: 1000 });
  }

  return (change: (domains: string[]) => string[]) => {
    // Run changes in sequence, or two quick removals would each restore the other's domain.
    const applied = Promise.allSettled([previous.current]).then(() =>
      repeatIfStale(() => apply(change)),
    );
    previous.current = applied;
    return applied;
  };
}

export function DomainsCard({ project: { id } }: { project: Project }) {
  const { t } = useTranslation();
  const query = useGetAlternativeDomains(id);
  const changeDomains = useDomainChange(id);
  const form = useSchemaForm(schema, BLANK);
  const entries = useFieldArray({ control: form.control, name: 'entries' });

  const typed = useWatch({ control: form.control, name: 'entries' });

  const { isLoadingError, error, refetch } = query;
  useEffect(() => {
    if (isLoadingError) toastFailure(t('admin.domains.load_failed'), error, () => void refetch());
  }, [error, isLoadingError, refetch, t]);

  async function remove(domain: string) {
    try {
      await changeDomains((domains) => domains.filter((other) => other !== domain));
    } catch (failure) {
      markShown(failure);
      toastFailure(t('admin.domains.delete_failed'), failure);
    }
    if (document.activeElement === document.body) form.setFocus('entries.0.text');
  }

  return (
    <SectionCard title={t('admin.domains.title')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={3} />}>
        {({ alternativeDomains }) => (
          <>
            {alternativeDomains?.length ? (
              <ul>
                {alternativeDomains.map((domain) => (
                  <SavedDomain key={domain} domain={domain} onRemove={() => remove(domain)} />
                ))}
              </ul>
            ) : (
              <Text px="4" pt="4" color="fg.muted">
                {t('admin.domains.empty')}
              </Text>
            )}
            <CardForm
              form={form}
              clearsOnSave
              isChanged={typed.some(({ text }) => text.trim())}
              onSubmit={(sent) =>
                changeDomains((domains) => [
                  ...domains,
                  ...sent.entries.flatMap(({ text }) => toDomain(text) ?? []),
                ])
              }
              onFailed={(failure) => toastFailure(t('admin.domains.save_failed'), failure)}
            >
              {entries.fields.map((entry, index) => (
                <Fragment key={entry.id}>
                  <TextField
                    control={form.control}
                    name={`entries.${index}.text`}
                    label={t('admin.domains.new', { number: index + 1 })}
                    placeholder={t('admin.domains.placeholder')}
                    hideLabel
                  />
                  <DomainClash projectId={id} typed={typed[index]?.text ?? ''} />
                </Fragment>
              ))}
              <Box asChild alignSelf="start">
                <Button variant="ghost" onClick={() => entries.append({ text: '' })}>
                  <Plus />
                  {t('admin.domains.add')}
                </Button>
              </Box>
            </CardForm>
          </>
        )}
      </QueryContent>
    </SectionCard>
  );
}

function SavedDomain({ domain, onRemove }: { domain: string; onRemove: () => Promise<void> }) {
  const { t } = useTranslation();
  const [isRemoving, setRemoving] = useState(false);

  function remove(clicks: number) {
    // The second click of a double click may land on the domain that moved up.
    if (clicks > 1) return;
    setRemoving(true);
    void onRemove().finally(() => setRemoving(false));
  }

  return (
    <Flex
      as="li"
      align="center"
      justify="space-between"
      h="10"
      ps="4"
      pe="2"
      borderBottomWidth="1px"
      borderColor="border.muted"
    >
      <Clipped text={toReadableDomain(domain)} />
      <Button
        isIcon
        variant="ghost"
        aria-label={t('admin.domains.remove', { domain: toReadableDomain(domain) })}
        isLoading={isRemoving}
        onClick={(event) => remove(event.detail)}
      >
        <Trash2 />
      </Button>
    </Flex>
  );
}
