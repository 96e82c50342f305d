import { ChevronDown } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { StaffAvatar } from '@/components/staff-avatar';
import { fullName, useCurrentUser } from '@/session/current-user';
import { PopupButton } from '@/ui/dialog/popup-button';
import { onDemand } from '@/ui/feedback/on-demand';

import styles from './shell.module.css';

const UserMenu = onDemand(() => import('./user-menu'));

export function UserButton() {
  const { t } = useTranslation();
  const user = useCurrentUser();
  return (
    <PopupButton
      aria-haspopup="menu"
      popup={(popup) => <UserMenu popup={popup} />}
      onPointerEnter={UserMenu.preload}
      variant="ghost"
      className={styles.user}
      aria-label={t('admin.shell.user_menu', { name: fullName(user) })}
    >
      <StaffAvatar member={user} />
      <span className={styles.wideOnly}>{fullName(user)}</span>
      <ChevronDown />
    </PopupButton>
  );
}
