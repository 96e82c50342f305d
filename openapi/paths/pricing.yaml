levels:
  get:
    operationId: listPriceLevels
    summary: List price levels
    tags: [pricing]
    x-origin: assumed
    x-capability: ['{area}.products', '{area}.users']
    x-listing:
      search: [name, currencyCode, countries]
      sort:
        name: [name]
        pricedProducts: [pricedProducts]
      filter:
        currencyCode: { equal: currencyCode }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/pricing.yaml#/PriceLevelSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/pricing.yaml#/PriceLevelFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/pricing.yaml#/PriceLevelPage' }
        links:
          level:
            operationId: getPriceLevel
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createPriceLevel
    summary: Create a price level
    description: The first one becomes the default.
    tags: [pricing]
    x-origin: assumed
    x-capability: ['{area}.products']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/pricing.yaml#/NewPriceLevel' }
    responses:
      '201':
        description: The price level.
        content:
          application/json:
            schema: { $ref: '../schemas/pricing.yaml#/PriceLevel' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

level:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getPriceLevel
    summary: Get a price level
    tags: [pricing]
    x-origin: assumed
    x-capability: ['{area}.products', '{area}.users']
    responses:
      '200':
        description: The price level.
        content:
          application/json:
            schema: { $ref: '../schemas/pricing.yaml#/PriceLevel' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  put:
    operationId: updatePriceLevel
    summary: Update a price level
    description: A level with prices keeps its currency, and the default stays so until another takes over.
    tags: [pricing]
    x-origin: assumed
    x-capability: ['{area}.products']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/pricing.yaml#/PriceLevelInput' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  delete:
    operationId: deletePriceLevel
    summary: Delete a price level
    description: Its prices go with it. The default cannot be deleted.
    tags: [pricing]
    x-origin: assumed
    x-capability: ['{area}.products']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

prices:
  get:
    operationId: listPrices
    summary: List prices
    description: A row for each product at each level, with a price or without.
    tags: [pricing]
    x-origin: assumed
    x-capability: ['{area}.products', '{area}.users']
    parameters:
      - name: levelId
        in: query
        schema: { $ref: '../common.yaml#/schemas/Id' }
      - name: productId
        in: query
        schema: { $ref: '../common.yaml#/schemas/Id' }
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/pricing.yaml#/Price' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  patch:
    operationId: setPrices
    summary: Change prices
    description: All of them or none. Existing orders keep their prices.
    tags: [pricing]
    x-origin: assumed
    x-capability: ['{area}.products']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/pricing.yaml#/PriceChanges' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
