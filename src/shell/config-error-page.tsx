import { Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { isTextKey } from '@/i18n/texts';
import { type ConfigError } from '@/lib/config';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { StandalonePage } from '@/ui/layout/standalone-page';

const ADDRESS_FIELD = /^(api|statistics|translations|customerApp|google\.script)Url$/;

export function ConfigErrorPage({ error: { fields, detail } }: { error: ConfigError }) {
  const { t } = useTranslation();
  function ruleOf(field: string) {
    const key = `config.rule.${ADDRESS_FIELD.test(field) ? 'address' : field.split('.')[0]}`;
    return t(isTextKey(key) ? key : 'config.rule.unknown');
  }
  return (
    <StandalonePage title={t('config.error.title')}>
      <Text color="fg.muted">
        {t(fields.length > 0 ? 'config.error.fields' : 'config.error.unreadable')}
      </Text>
      {fields.map((field) => (
        <Notice key={field} status="error" title={field}>
          {ruleOf(field)} {detail}
        </Notice>
      ))}
      <Button onClick={() => window.location.reload()}>{t('app.global.retry')}</Button>
    </StandalonePage>
  );
}
