import { Box, Menu, Text } from '@chakra-ui/react';
import { useNavigate } from '@tanstack/react-router';
import { Languages, LogOut } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { chooseLanguage, getLanguage, LANGUAGES } from '@/i18n/language';
import { useObservable } from '@/lib/observable';
import { mayOpen } from '@/session/access';
import { fullName, useCurrentUser } from '@/session/current-user';
import type { Popup } from '@/ui/dialog/popup-button';
import { MenuPanel } from '@/ui/dialog/popups';
import { THEME_MODES, themeMode } from '@/ui/theme/color-mode';

import { isEditingTexts } from './layout';

export default function UserMenu({ popup }: { popup: Popup }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const user = useCurrentUser();
  const mode = useObservable(themeMode);

  return (
    <MenuPanel popup={popup}>
      <Box px="2" py="1.5" textStyle="sm">
        <Text fontWeight="medium">{fullName(user)}</Text>
        <Text color="fg.muted">{user.roleName}</Text>
        <Text color="fg.muted">{user.email}</Text>
      </Box>
      <Choices
        label={t('admin.shell.theme')}
        options={THEME_MODES}
        textOf={(option) => t(`config.theme.${option}`)}
        value={mode}
        onChoose={themeMode.set}
      />
      <Choices
        label={t('admin.shell.language')}
        options={LANGUAGES}
        textOf={(option) => t(`config.language.${option}`)}
        value={getLanguage()}
        onChoose={chooseLanguage}
      />
      <Menu.Separator />
      {mayOpen(user, '/admin/translations') && (
        <Menu.Item value="texts" onSelect={() => isEditingTexts.set(true)}>
          <Languages />
          {t('admin.translations.edit_page')}
        </Menu.Item>
      )}
      <Menu.Item value="sign-out" onSelect={() => void navigate({ to: '/logout' })}>
        <LogOut />
        {t('admin.auth.sign_out')}
      </Menu.Item>
    </MenuPanel>
  );
}

interface ChoicesProps<Value> {
  label: string;
  options: readonly Value[];
  textOf: (option: Value) => string;
  value: Value;
  onChoose: (option: Value) => void;
}

function Choices<Value extends string>({
  label,
  options,
  textOf,
  value,
  onChoose,
}: ChoicesProps<Value>) {
  function choose(chosen: string) {
    const option = options.find((candidate) => candidate === chosen);
    if (option && option !== value) onChoose(option);
  }
  return (
    <>
      <Menu.Separator />
      <Menu.RadioItemGroup value={value} onValueChange={(details) => choose(details.value)}>
        <Menu.ItemGroupLabel color="fg.muted" textStyle="xs" fontWeight="medium">
          {label}
        </Menu.ItemGroupLabel>
        {options.map((option) => (
          <Menu.RadioItem key={option} value={option}>
            {textOf(option)}
            <Menu.ItemIndicator />
          </Menu.RadioItem>
        ))}
      </Menu.RadioItemGroup>
    </>
  );
}
