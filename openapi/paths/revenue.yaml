revenue:
  get:
    operationId: getRevenue
    summary: Get the revenue in one currency
    description: Months and days are those of the provider's time zone.
    tags: [revenue]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - name: currencyCode
        in: query
        description: CZK unless given.
        schema: { $ref: '../common.yaml#/schemas/CurrencyCode' }
      - name: months
        in: query
        description: How many months to cover, the current one included. 12 unless given.
        schema: { type: integer, minimum: 1, maximum: 60, examples: [12] }
    responses:
      '200':
        description: The revenue.
        content:
          application/json:
            schema: { $ref: '../schemas/revenue.yaml#/Revenue' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
