import { Box, type SystemStyleObject } from '@chakra-ui/react';
import { useState } from 'react';

import { InParts, TextInParts } from './in-parts';
import { Faint } from './text';

/** The branches of a tree with more values than this start closed. */
const MOST_OPEN_VALUES = 300;

const treeStyles: SystemStyleObject = {
  fontFamily: 'mono',
  fontSize: 'xs',
  lineHeight: '1.5rem',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  '& summary': { w: 'fit', color: 'fg.subtle', cursor: 'pointer' },
  '& details > div': { ms: '1', ps: '3', borderStartWidth: '1px' },
};

export const JsonTree = ({ value }: { value: object | string }) => (
  <Box css={treeStyles}>
    {typeof value === 'string' ? <TextInParts text={value} /> : <Branches value={value} />}
  </Box>
);

const isBranch = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0;

/** Counts a level at a time, and stops at the limit. */
function isSmall(tree: object) {
  let count = 0;
  for (let level = [tree]; level.length > 0;) {
    const values = level.flatMap((branch): unknown[] => Object.values(branch));
    count += values.length;
    if (count > MOST_OPEN_VALUES) return false;
    level = values.filter(isBranch);
  }
  return true;
}

function Branches({ value }: { value: object }) {
  const entries: [string, unknown][] = Object.entries(value);
  const startsOpen = isSmall(value);

  return (
    <InParts items={entries}>
      {(shown) =>
        shown.map(([name, inner]) =>
          isBranch(inner) ? (
            <Branch key={name} name={name} value={inner} startsOpen={startsOpen} />
          ) : (
            <div key={name}>
              <Faint>{name}:</Faint> <TextInParts text={JSON.stringify(inner) ?? ''} />
            </div>
          ),
        )
      }
    </InParts>
  );
}

function Branch({ name, value, startsOpen }: { name: string; value: object; startsOpen: boolean }) {
  const [wasToggled, setToggled] = useState(false);
  return (
    <details open={startsOpen} onToggle={() => setToggled(true)}>
      <summary>{name}</summary>
      <div>{(startsOpen || wasToggled) && <Branches value={value} />}</div>
    </details>
  );
}
