import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

import styles from './notice.module.css';

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };

interface NoticeProps {
  status: keyof typeof ICONS;
  title?: string;
  children: ReactNode;
}

export function Notice({ status, title, children }: NoticeProps) {
  const Icon = ICONS[status];
  return (
    <div
      role={status === 'error' ? 'alert' : 'status'}
      className={styles.notice}
      data-status={status}
    >
      <Icon />
      <div>
        {title && <b>{title}</b>}
        <div>{children}</div>
      </div>
    </div>
  );
}
