window.SwaggerUIBundle({
  url: '/__sandbox/openapi.json',
  dom_id: '#reference',
  docExpansion: 'none',
  showExtensions: true,
  // By default it asks an outside host to validate the contract.
  validatorUrl: null,
});
