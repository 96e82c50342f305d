import { Box, Stack } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { ValidationRequest } from '@/api/generated/model';
import { useGetValidationRequest } from '@/api/generated/statistics';
import { RefreshError } from '@/ui/feedback/query-content';
import { JsonTree } from '@/ui/values/json-tree';
import { Faint } from '@/ui/values/text';

/** What was asked and what the service answered. A list's row may be cut short, so it is read whole. */
export function RequestDetail({ row }: { row: ValidationRequest }) {
  const { t } = useTranslation();
  const query = useGetValidationRequest(row.id ?? 0);
  const { request, response } = query.data ?? row;
  const parts = [
    ['admin.requests.query', request.query],
    ['admin.requests.result', response?.result],
    ['admin.requests.corrected_to', response?.resultCorrected?.data],
  ] as const;

  return (
    <Stack gap="2" maxW="sm" mb="2">
      <RefreshError query={query} />
      {parts.map(
        ([label, value]) =>
          value && (
            <Box key={label}>
              <Faint>{t(label)}</Faint>
              <JsonTree value={value} />
            </Box>
          ),
      )}
    </Stack>
  );
}
