all:
  servers: &servers
    - url: '{translationsUrl}'
      description: The translation service
      variables:
        translationsUrl: { default: /api }
  parameters:
    - name: lang
      in: path
      required: true
      schema: { $ref: '../common.yaml#/schemas/LanguageCode' }
  get:
    operationId: listTranslations
    summary: List a language's texts
    description: The entries overlay the texts that ship in the console.
    tags: [translations]
    x-origin: documented
    x-capability: []
    security: []
    parameters:
      - name: filters
        in: query
        schema: { type: array, items: { $ref: '../schemas/translations.yaml#/TranslationGroup' } }
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/translations.yaml#/Translation' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

update:
  servers: *servers
  put:
    operationId: updateTranslation
    summary: Change a text
    description: An empty text brings back the one that ships in the console.
    tags: [translations]
    x-origin: documented
    x-capability: [administration.manage_users]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/translations.yaml#/Translation' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
