import { getConfig } from '@/lib/config';

import styles from './page.module.css';

export const Brand = ({ markOnly }: { markOnly?: boolean }) => (
  <div className={styles.brand}>
    <img src="/favicon.svg" alt="" width={24} height={24} />
    {!markOnly && getConfig().brand}
  </div>
);
