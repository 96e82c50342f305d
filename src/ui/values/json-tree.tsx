import { Box, type SystemStyleObject } from '@chakra-ui/react';

import { Faint } from './text';

const treeStyles: SystemStyleObject = {
  fontFamily: 'mono',
  fontSize: 'xs',
  lineHeight: '1.5rem',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  '& summary': { w: 'fit', color: 'fg.subtle', cursor: 'pointer' },
  '& details > div': { ms: '1', ps: '3', borderStartWidth: '1px' },
};

export const JsonTree = ({ value }: { value: object }) => (
  <Box css={treeStyles}>
    <Branches value={value} />
  </Box>
);

function Branches({ value }: { value: object }) {
  const entries: [string, unknown][] = Object.entries(value);

  return entries.map(([name, inner]) =>
    typeof inner === 'object' && inner !== null && Object.keys(inner).length > 0 ? (
      <details key={name} open>
        <summary>{name}</summary>
        <div>
          <Branches value={inner} />
        </div>
      </details>
    ) : (
      <div key={name}>
        <Faint>{name}:</Faint> {JSON.stringify(inner)}
      </div>
    ),
  );
}
