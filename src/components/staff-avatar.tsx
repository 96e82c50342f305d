import type { StaffMember } from '@/api/generated/model';
import { Picture } from '@/ui/picture';

export const StaffAvatar = ({ member }: { member: StaffMember }) => (
  <Picture
    link={member.avatar}
    boxSize="6"
    rounded="full"
    bg="brand.subtle"
    color="brand.fg"
    textStyle="2xs"
    fontWeight="semibold"
  >
    {member.name?.charAt(0)}
    {member.surname?.charAt(0)}
  </Picture>
);
