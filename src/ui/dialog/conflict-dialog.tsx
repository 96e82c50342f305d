import { Box, Dialog, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';
import { Check } from '../controls/check';
import type { Option } from '../controls/select';
import { Faint } from '../values/text';
import { Dash } from '../values/values';
import { Modal } from './modal';

interface Conflict {
  name: string;
  label: string;
  options?: Option[];
  mine: string;
  theirs: string;
}

export interface ConflictDialogProps {
  conflicts: Conflict[];
  /** Receives the fields that take the colleague's value, or `undefined` on cancel. */
  onAnswer: (yielded: string[] | undefined) => void;
}

export function ConflictDialog({ conflicts, onAnswer }: ConflictDialogProps) {
  const { t } = useTranslation();
  const [yielded, setYielded] = useState<string[]>([]);

  function renderSide(conflict: Conflict, side: 'mine' | 'theirs') {
    const { name, options, [side]: value } = conflict;
    const others = yielded.filter((other) => other !== name);
    return (
      <Check
        type="radio"
        name={`conflict-${name}`}
        checked={yielded.includes(name) === (side === 'theirs')}
        onChange={() => setYielded(side === 'theirs' ? [...others, name] : others)}
      >
        <Box overflowWrap="anywhere">
          <Faint>{t(`app.global.conflict.${side}`)}</Faint>{' '}
          {options?.find((option) => option.value === value)?.label ?? (value || <Dash />)}
        </Box>
      </Check>
    );
  }

  return (
    <Modal
      role="alertdialog"
      title={t('app.global.conflict.title')}
      onDismiss={() => onAnswer(undefined)}
    >
      <Dialog.Body>
        <Stack gap="4">
          <Dialog.Description>{t('app.global.conflict.text')}</Dialog.Description>
          {conflicts.map((conflict) => (
            <Box as="fieldset" key={conflict.name} minW="0">
              <Box as="legend" fontWeight="medium">
                {conflict.label}
              </Box>
              {renderSide(conflict, 'mine')}
              {renderSide(conflict, 'theirs')}
            </Box>
          ))}
        </Stack>
      </Dialog.Body>
      <Dialog.Footer>
        <Button onClick={() => onAnswer(undefined)}>{t('app.global.cancel')}</Button>
        <Button variant="solid" color="brand" onClick={() => onAnswer(yielded)}>
          {t('app.global.conflict.save')}
        </Button>
      </Dialog.Footer>
    </Modal>
  );
}
