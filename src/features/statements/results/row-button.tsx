import { Button } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

interface RowButtonProps {
  label: string;
  line: number;
  disabled?: boolean;
  onPress: () => void;
}

export function RowButton({ label, line, disabled, onPress }: RowButtonProps) {
  const { t } = useTranslation();
  return (
    <Button
      size="2xs"
      ms="1.5"
      aria-label={t('admin.import.row_action', { action: label, line })}
      disabled={disabled}
      // The second click of a double click would land on the row that took this one's place.
      onClick={({ detail }) => detail < 2 && onPress()}
    >
      {label}
    </Button>
  );
}
