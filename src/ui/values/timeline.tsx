import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';

import styles from './timeline.module.css';
import { Time } from './values';

export interface Step {
  label: TextKey;
  at: string | null | undefined;
  /** For a step whose time of day is not known. */
  dateOnly?: boolean;
  /** Defaults to true. */
  isDone?: boolean;
  content?: ReactNode;
}

/** What has happened to a record and what is still to come, in order. */
export function Timeline({ steps }: { steps: Step[] }) {
  const { t } = useTranslation();
  return (
    <ol className={styles.timeline}>
      {steps.map(({ label, at, dateOnly, isDone = true, content }, index) => (
        <li key={index}>
          <div
            role="img"
            aria-label={t(isDone ? 'app.global.step_done' : 'app.global.step_to_come')}
            className={isDone ? styles.done : styles.toCome}
          >
            {isDone ? <CircleCheck /> : <CircleDashed />}
          </div>
          <div className={styles.label}>{t(label)}</div>
          <div className={styles.content}>{content}</div>
          <div className={styles.time}>
            <Time value={at} dateOnly={dateOnly} />
          </div>
        </li>
      ))}
    </ol>
  );
}
