import type { ButtonProps } from '@chakra-ui/react';

import type { RowAction } from './action';
import { ActionButton } from './action-button';
import { useActions } from './use-actions';

const TONES = {
  primary: { variant: 'solid', colorPalette: 'brand' },
  danger: { color: 'fg.error' },
} satisfies Record<string, ButtonProps>;

interface RecordActionsProps<Row> {
  record: Row;
  name: string;
  actions: RowAction<Row>[];
}

/** The buttons beside a record's title. */
export function RecordActions<Row>({ record, name, actions }: RecordActionsProps<Row>) {
  const { offeredFor, renderDialog } = useActions(actions, () => name);

  return (
    <>
      {offeredFor(record).map(({ label, tone, button }, position) => (
        <ActionButton key={position} {...(tone && TONES[tone])} {...button}>
          {label}
        </ActionButton>
      ))}
      {renderDialog(record)}
    </>
  );
}
