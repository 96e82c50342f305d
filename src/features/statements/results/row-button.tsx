import { useTranslation } from 'react-i18next';

import { ActionButton } from '@/components/actions/action-button';

interface RowButtonProps {
  label: string;
  line: number;
  disabled?: boolean;
  onPress: () => void;
}

export function RowButton({ label, line, disabled, onPress }: RowButtonProps) {
  const { t } = useTranslation();
  return (
    <ActionButton
      isSmall
      isTrailing
      aria-label={t('admin.import.row_action', { action: label, line })}
      disabled={disabled}
      onStart={onPress}
    >
      {label}
    </ActionButton>
  );
}
