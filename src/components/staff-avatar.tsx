import { chakra } from '@chakra-ui/react';

import type { StaffMember } from '@/api/generated/model';
import { Picture } from '@/ui/values/picture';

/** CSS draws the initials, so they are not copied or read out with the name beside them. */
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
    <chakra.span
      data-initials={`${member.name?.charAt(0)}${member.surname?.charAt(0)}`}
      _before={{ content: 'attr(data-initials)' }}
    />
  </Picture>
);
