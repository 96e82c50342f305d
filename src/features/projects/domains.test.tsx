import { expect, test } from 'vitest';

import { fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { projectPath } from '@/testing/paths';
import { card, field } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

test.for(['default', 'documented'])(
  "under %s, another project's domain warns as it is typed",
  async (scenario) => {
    allowErrors(/404/);
    const { name, url } = server.sandbox.store.get('projects', 2);
    await renderRoute(projectPath(1), { scenario });
    await fill(field('New domain 1'), new URL(url).hostname.toUpperCase());
    expect(card('Alternative domains')).toContainText(`Another project has this domain${name}`);

    await fill(field('New domain 1'), 'free.example');
    expect(card('Alternative domains')).not.toContainText('project has this domain');
  },
);
