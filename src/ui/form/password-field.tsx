import { Box, Stack, Text } from '@chakra-ui/react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { ratePassword, SHORTEST_PASSWORD } from '@/lib/passwords';

import { Input } from '../controls/input';
import { type FieldProps, FormField } from './field';

/** The strength meter is only advice. The schema enforces the length. */
export function NewPasswordField<Values extends FieldValues, Output>(
  field: FieldProps<Values, Output>,
) {
  return (
    <FormField {...field}>
      {(input) => (
        <>
          <Input
            {...input}
            type="password"
            autoComplete="new-password"
            onChange={(event) => input.onChange(event.target.value)}
          />
          <StrengthMeter password={input.value} />
        </>
      )}
    </FormField>
  );
}

function StrengthMeter({ password }: { password: string }) {
  const { t } = useTranslation();
  const { score, missing } = ratePassword(password);
  const color = score === 100 ? 'brand.solid' : score >= 60 ? 'orange.solid' : 'red.solid';
  const lacks = missing
    .map((check) => t(`app.global.password.check.${check}`, { length: SHORTEST_PASSWORD }))
    .join(', ');

  return (
    <Stack w="full" gap="1">
      <Box
        role="meter"
        aria-label={t('app.global.password.strength')}
        aria-valuenow={score}
        h="1.5"
        rounded="full"
        bg="bg.emphasized"
        overflow="clip"
      >
        <Box h="full" bg={color} transition="width 150ms" style={{ width: `${score}%` }} />
      </Box>
      <Text textStyle="xs" color="fg.muted">
        {lacks ? t('app.global.password.lacks', { lacks }) : t('app.global.password.strong')}
      </Text>
    </Stack>
  );
}
