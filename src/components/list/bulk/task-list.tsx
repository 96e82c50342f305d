import { Box, Flex, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { Faint } from '@/ui/values/text';

import type { Task } from './job';
import type { Outcome } from './use-job';

const STATE_COLORS = {
  waiting: 'fg.muted',
  done: 'brand.fg',
  undone: 'fg.muted',
  failed: 'fg.error',
  unconfirmed: 'fg.warning',
  stopped: 'fg.warning',
};

export function TaskList({
  title,
  tasks,
  outcomes,
}: {
  title: string;
  tasks: Task[];
  outcomes: Partial<Record<number, Outcome>>;
}) {
  const { t } = useTranslation();
  if (tasks.length === 0) return null;

  function noteOn({ id, unfitReason, warning }: Task) {
    const outcome = outcomes[id];
    if (unfitReason) return <Text color="fg.muted">{t(unfitReason)}</Text>;
    if (!outcome) return warning && <Text color="fg.warning">{t(warning)}</Text>;
    return (
      <Text color={STATE_COLORS[outcome.state]}>
        {outcome.state === 'failed' || outcome.state === 'unconfirmed'
          ? describeFailure(outcome.error)
          : t(`admin.bulk.state.${outcome.state}`)}
      </Text>
    );
  }

  // Failures come first, where a long list cannot hide them.
  const hasFailed = ({ id }: Task) => Number(outcomes[id]?.error !== undefined);
  return (
    <div>
      <Text mb="1" color="fg.muted" textStyle="xs" fontWeight="medium">
        {title}
      </Text>
      <Box
        as="ul"
        aria-label={title}
        tabIndex={0}
        maxH="52"
        overflowY="auto"
        borderWidth="1px"
        rounded="l2"
        divideY="1px"
        fontSize="table"
      >
        {tasks
          .toSorted((a, b) => hasFailed(b) - hasFailed(a))
          .map((task) => (
            <Flex
              as="li"
              key={task.id}
              justify="space-between"
              gap="4"
              px="3"
              py="1.5"
              textAlign="end"
            >
              <Box textAlign="start" minW="0" overflowWrap="anywhere">
                {task.name} {task.detail && <Faint>{task.detail}</Faint>}
              </Box>
              {noteOn(task)}
            </Flex>
          ))}
      </Box>
    </div>
  );
}
