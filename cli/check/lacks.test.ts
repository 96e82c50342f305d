import { expect, test } from 'vitest';

import { checkLacks } from '@/api/operations';

import { ignoring } from '../testing';
import { insteadOf, problem, serveDrifts } from './drifts/testing';
import { toJunit } from './junit-format';
import { toText } from './text/text-format';

const { server } = await serveDrifts();

const noRoute = () => Response.json({ message: 'Cannot GET /limits' }, { status: 404 });

test('what is proven lacking is named for config.json, and fails only a strict run', async () => {
  server.drifts.set('listStaff', ignoring('search', 'filter[role]'));
  server.drifts.set('listPriceLevels', ignoring('sort', 'order'));
  server.drifts.set('listSms', problem(404));
  server.drifts.set('getProjectLimits', noRoute);
  server.drifts.set(
    'listProductImages',
    insteadOf(200, async (response) => Response.json((await response.json()).data)),
  );
  const ids = ['listStaff', 'listSms', 'listPriceLevels', 'getProjectLimits', 'listProductImages'];
  const report = await server.check(ids);

  expect(report.lacks).toEqual([
    'listSms',
    'listPriceLevels.sort',
    'listProductImages.paging',
    'getProjectLimits',
    'listStaff.search',
    'listStaff.filter.role',
  ]);
  expect(() => checkLacks(report.lacks)).not.toThrow();
  expect(() => checkLacks([...report.lacks, 'listOrder.sort'])).toThrow(/: lacks.listOrder.sort$/);
  expect(JSON.parse(`{${/"lacks": \[[^\]]*\]/.exec(toText(report))[0]}}`).lacks).toEqual(
    report.lacks,
  );
  expect(report.compatible).toBe(true);
  expect((await server.check(['listStaff'], { strict: true })).compatible).toBe(false);
});

test.each([403, 500, 503])('a %i proves no lack', async (status) => {
  server.drifts.set('listSms', problem(status));
  server.drifts.set('listStaff', (request, pass) =>
    request.url.includes('search') ? problem(status)() : pass(request),
  );
  const report = await server.check(['listSms', 'listStaff']);
  expect([report.summary.failed, report.lacks]).toEqual([2, []]);
});

test('a service at a wrong address proves no lack', async () => {
  const report = await server.check(['getSalesTiles'], { statistics: `${server.url}/api/stats` });
  expect([report.summary.failed, report.lacks]).toEqual([1, []]);
});

test('a note fails only a strict run', async () => {
  server.drifts.set(
    'listTeamRoles',
    insteadOf(401, () => Response.json({ message: 'No' }, { status: 401 })),
  );
  const lenient = await server.check(['listTeamRoles']);
  const strict = await server.check(['listTeamRoles'], { strict: true });

  expect([lenient.compatible, strict.compatible]).toEqual([true, false]);
  expect(toText(lenient).match(/error body/g)).toHaveLength(1);
  expect(toJunit(lenient)).toMatch(/failures="0"[^]*<system-out>no token: error body/);
  expect(toJunit(strict)).toMatch(/failures="2"[^]*<failure type="note"/);
});
