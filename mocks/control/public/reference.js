window.SwaggerUIBundle({
  url: '/__sandbox/openapi.json',
  dom_id: '#reference',
  docExpansion: 'none',
  // The control page links to single operations.
  deepLinking: true,
  showExtensions: true,
  // By default it asks an outside host to validate the contract.
  validatorUrl: null,
});
