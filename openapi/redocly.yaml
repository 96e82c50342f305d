telemetry: off
extends: [recommended-strict]
plugins: [./conventions.js]

rules:
  info-license: off
  info-license-strict: off
  # The provider's paths are given, and some of them overlap. A fixed segment wins over an id.
  no-ambiguous-paths: off
  no-invalid-schema-examples: error

  validesk/verb-first-id: error
  validesk/one-area: error
  validesk/capability: error
  validesk/origin: error
  validesk/shared-errors: error
  validesk/idempotency-key: error
  validesk/examples: error
  validesk/linked-reads: error
  validesk/listing: error
  validesk/assumed-parameters: error
  validesk/assumed-fields: error
