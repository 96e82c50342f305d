import type { StaffMember } from '@/api/generated/model';
import { Picture } from '@/ui/values/picture';

import styles from './staff-avatar.module.css';

export const StaffAvatar = ({ member }: { member: StaffMember }) => (
  <Picture link={member.avatar} size="small" className={styles.avatar}>
    <span data-initials={`${member.name?.charAt(0)}${member.surname?.charAt(0)}`} />
  </Picture>
);
