TranslationGroup:
  description: The start of a key.
  type: string
  enum: [config, admin, app.product, app.global]

Translation:
  type: object
  required: [key, languageCode, text]
  properties:
    key: { type: string, minLength: 1, examples: [admin.admin_logs.table.empty_text] }
    languageCode: { $ref: '../common.yaml#/schemas/LanguageCode' }
    text: { type: string, examples: [Nothing has been logged yet.] }
