import { t } from 'i18next';

import { copyWithToast } from '../feedback/toast';
import styles from './text.module.css';
import { Dash } from './values';

/** An id or a number that staff pass on: monospace, and copied on click. */
export function CopyText({ text }: { text: string | null | undefined }) {
  if (!text) return <Dash />;

  return (
    <button
      type="button"
      className={styles.copyable}
      title={t('app.global.copy')}
      onClick={() => void copyWithToast(text)}
    >
      {text}
    </button>
  );
}
