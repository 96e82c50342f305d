import { Flex, SimpleGrid } from '@chakra-ui/react';
import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { Button } from '@/ui/controls/button';
import { SelectField } from '@/ui/form/choice-fields';
import { Form, SubmitButton } from '@/ui/form/form';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SectionCard } from '@/ui/layout/section-card';

import type { Layout } from './reading/csv/layout';
import { type Mapping, type Role, ROLES } from './reading/csv/roles';

const REQUIRED: Role[] = ['day', 'amount'];
const LONGEST_EXAMPLE = 24;

const mappingSchema = z.record(z.string(), z.string()).check(({ value, issues }) => {
  for (const role of ROLES) {
    const isRepeated = ROLES.some((other) => other !== role && value[other] === value[role]);
    if (value[role] ? !isRepeated : !REQUIRED.includes(role)) continue;
    const message = t(
      value[role] ? 'admin.import.mapping.repeated' : 'admin.import.mapping.required',
    );
    issues.push({ code: 'custom', input: value[role], path: [role], message });
  }
});

interface MappingCardProps {
  layout: Layout;
  onSave: (mapping: Mapping) => void;
  onCancel: (() => void) | undefined;
}

export function MappingCard({ layout, onSave, onCancel }: MappingCardProps) {
  const { t } = useTranslation();
  const form = useSchemaForm(
    mappingSchema,
    Object.fromEntries(ROLES.map((role) => [role, layout.mapping[role] ?? ''])),
  );
  const options = [
    { value: '', label: t('admin.import.mapping.none') },
    ...layout.columns.map(({ id, header, example }, index) => {
      const name = header || t('admin.import.mapping.unnamed', { number: index + 1 });
      return {
        value: id,
        label: example ? `${name} (${example.slice(0, LONGEST_EXAMPLE)})` : name,
      };
    }),
  ];

  return (
    <SectionCard title={t('admin.import.mapping.title')} hint={t('admin.import.mapping.hint')}>
      <Form form={form} onSubmit={onSave} guardsInput={false} gap="4" p="4">
        <SimpleGrid columns={{ base: 1, md: 2, xl: 3 }} gap="4">
          {ROLES.map((role) => (
            <SelectField
              key={role}
              control={form.control}
              name={role}
              label={t(`admin.import.role.${role}`)}
              options={options}
            />
          ))}
        </SimpleGrid>
        <Flex justify="end" gap="2">
          {onCancel && <Button onClick={onCancel}>{t('app.global.cancel')}</Button>}
          <SubmitButton>{t('admin.import.mapping.save')}</SubmitButton>
        </Flex>
      </Form>
    </SectionCard>
  );
}
