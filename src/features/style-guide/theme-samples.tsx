import { Box, type BoxProps, Flex, SimpleGrid, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useObservable } from '@/lib/observable';
import { Check } from '@/ui/controls/check';
import { THEME_MODES, themeMode } from '@/ui/theme/color-mode';
import { colors } from '@/ui/theme/colors';

import { Sample } from './sample';

const COLOR_TOKENS = [
  ...Object.entries(colors).map(([family, shades]) =>
    Object.keys(shades).map((shade) => (shade === 'DEFAULT' ? family : `${family}.${shade}`)),
  ),
  ['green', 'blue', 'orange', 'red', 'teal'].map((state) => `${state}.solid`),
];
const TEXT_SIZES = ['xl', 'md', 'sm', 'table', 'xs'];
const RADII = ['l1', 'l2', 'l3', 'full'];

export function ThemeSamples() {
  const { t } = useTranslation();
  const mode = useObservable(themeMode);

  return (
    <>
      <Sample name="themeMode">
        {THEME_MODES.map((option) => (
          <Check
            key={option}
            type="radio"
            name="theme"
            checked={option === mode}
            onChange={() => themeMode.set(option)}
          >
            {t(`config.theme.${option}`)}
          </Check>
        ))}
      </Sample>
      <Sample name="colors">
        {COLOR_TOKENS.map((family) => (
          <SimpleGrid
            key={family.join()}
            w="full"
            templateColumns="repeat(auto-fill, minmax(8rem, 1fr))"
            gap="3"
          >
            {family.map((token) => (
              <Token key={token} name={token} bg={token} />
            ))}
          </SimpleGrid>
        ))}
      </Sample>
      <Sample name="fontSizes">
        {TEXT_SIZES.map((size) => (
          <Flex key={size} align="baseline" gap="3" w="full">
            <Box as="code" w="12" flexShrink="0" textStyle="xs">
              {size}
            </Box>
            <Text fontSize={size} lineHeight="short">
              {t('admin.style_guide.pangram')}
            </Text>
          </Flex>
        ))}
      </Sample>
      <Sample name="radii">
        {RADII.map((radius) => (
          <Token key={radius} name={radius} w="20" bg="bg.muted" rounded={radius} />
        ))}
      </Sample>
    </>
  );
}

const Token = ({ name, ...swatch }: BoxProps & { name: string }) => (
  <div>
    <Box h="10" borderWidth="1px" rounded="l2" {...swatch} />
    <Box as="code" textStyle="xs">
      {name}
    </Box>
  </div>
);
