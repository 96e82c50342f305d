export default import.meta.glob<Record<string, string>>('./cs/*.json', {
  eager: true,
  import: 'default',
});
