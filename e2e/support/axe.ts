import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function expectNoViolation(page: Page, axe: AxeBuilder) {
  // Text that is still fading in has no contrast yet. A spinner never finishes.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect?.getTiming().iterations !== Infinity)
        .map(({ finished }) => finished),
    ),
  );
  const { violations } = await axe.setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
  ).toEqual([]);
}

export const expectAccessible = (page: Page) =>
  expectNoViolation(page, new AxeBuilder({ page }).withTags(WCAG));

/** Runs every rule in the theme that is on. The other theme differs only in its colours. */
export async function expectAccessibleInBothThemes(page: Page) {
  await expectAccessible(page);
  const dark = page.locator('html.dark');
  const wasDark = (await dark.count()) > 0;
  await page.emulateMedia({ colorScheme: wasDark ? 'light' : 'dark' });
  await expect(dark).toHaveCount(wasDark ? 0 : 1);
  await expectNoViolation(page, new AxeBuilder({ page }).withRules(COLOUR_RULES));
}
