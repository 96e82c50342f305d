import { Menu } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Popup } from '@/ui/dialog/popup-button';
import { MenuPanel } from '@/ui/dialog/popups';

export default function ViewMenu({
  popup,
  onChoose,
}: {
  popup: Popup;
  onChoose: (task: 'rename' | 'delete') => void;
}) {
  const { t } = useTranslation();
  return (
    <MenuPanel popup={popup}>
      <Menu.Item value="rename" onSelect={() => onChoose('rename')}>
        <Pencil />
        {t('admin.list.rename_view')}
      </Menu.Item>
      <Menu.Item value="delete" onSelect={() => onChoose('delete')}>
        <Trash2 />
        {t('admin.list.delete_view')}
      </Menu.Item>
    </MenuPanel>
  );
}
