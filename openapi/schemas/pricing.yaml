PriceLevelInput:
  description: A market with its prices.
  type: object
  required: [name, currencyCode, currencySign, currencySignIsBefore, countries, isDefault]
  properties:
    name: { type: string, minLength: 1, maxLength: 60, examples: [Poland] }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, minLength: 1, maxLength: 5, examples: [€] }
    currencySignIsBefore: { type: boolean }
    countries:
      description: A country is in one level at most.
      type: array
      items: { $ref: '../common.yaml#/schemas/Country' }
    isDefault:
      description: The default serves every country that no level names.
      type: boolean
    version: { $ref: '../common.yaml#/schemas/Version' }

NewPriceLevel:
  allOf:
    - $ref: '#/PriceLevelInput'
    - type: object
      properties:
        copyPricesFrom:
          description: A level in the same currency, whose prices the new one starts with.
          $ref: '../common.yaml#/schemas/Id'

PriceLevel:
  allOf:
    - $ref: '#/PriceLevelInput'
    - type: object
      required: [id, pricedProducts]
      x-assumed: [projectCount]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        pricedProducts: { $ref: '../common.yaml#/schemas/Quantity' }
        projectCount:
          description: The projects that are priced at it. A list may leave it out.
          $ref: '../common.yaml#/schemas/Quantity'

PriceLevelPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/PriceLevel' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

PriceLevelSort: { type: string, enum: [name, pricedProducts] }

PriceLevelFilter:
  type: object
  properties:
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }

Price:
  type: object
  required:
    [
      levelId,
      levelName,
      currencyCode,
      currencySign,
      currencySignIsBefore,
      productId,
      productName,
      productState,
    ]
  properties:
    levelId: { $ref: '../common.yaml#/schemas/Id' }
    levelName: { type: string, examples: [Czechia] }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    productName: { type: string, examples: [Web Standard] }
    productState: { $ref: 'products.yaml#/ProductState' }
    price:
      description: Without VAT. Without it, the product is not for sale at this level.
      $ref: '../common.yaml#/schemas/Amount'
    overlimitPrices: { $ref: '#/OverlimitPrices' }

OverlimitPrices:
  description: >-
    The price of one request over the limit, by service. Only a web product has these, and a service
    without one refuses such requests.
  type: object
  additionalProperties: { type: number, minimum: 0 }
  examples: [{ address: 0.139 }]

PriceChange:
  type: object
  required: [levelId, productId, price]
  properties:
    levelId: { $ref: '../common.yaml#/schemas/Id' }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    serviceCode:
      description: With it, the price is that of a request over the limit.
      $ref: '../common.yaml#/schemas/ServiceCode'
    price:
      description: Null takes the price away.
      oneOf: [{ type: number, minimum: 0, maximum: 100000000 }, { type: 'null' }]
      examples: [990]

PriceChanges:
  type: object
  required: [changes]
  properties:
    changes:
      type: array
      items: { $ref: '#/PriceChange' }
