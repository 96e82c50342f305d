declare module 'virtual:theme-variables' {
  import type { TokenVariables } from '@/ui/theme/system';

  const variables: TokenVariables;
  export default variables;
}
