ProductType: { type: string, enum: [plan, package] }

BillingPeriod: { type: string, enum: [month, year] }

ProductInput:
  type: object
  required: [name, productType, projectType]
  x-assumed:
    [
      nameCs,
      description,
      descriptionCs,
      code,
      billingPeriod,
      credits,
      validityDays,
      imageId,
      limits,
      version,
    ]
  properties:
    name: { description: In English., type: string, minLength: 1, examples: [Web Business] }
    nameCs: { type: string, examples: [Web Firma] }
    description: { type: string, examples: [For a busy shop.] }
    descriptionCs: { type: string, examples: [Pro rušný e-shop.] }
    code:
      description: >-
        It stands for the id in the console's address, so it starts with a letter and is not the
        name of a product list.
      type: string
      minLength: 1
      examples: [web_business]
    productType: { $ref: '#/ProductType' }
    projectType: { $ref: '../common.yaml#/schemas/ProjectType' }
    billingPeriod: { $ref: '#/BillingPeriod' }
    credits: { $ref: '../common.yaml#/schemas/Credits' }
    validityDays:
      description: How long a package lasts.
      type: integer
      minimum: 1
      examples: [365]
    imageId: { $ref: '../common.yaml#/schemas/Id' }
    limits: { $ref: 'projects.yaml#/ServiceLimits' }
    version: { $ref: '../common.yaml#/schemas/Version' }

NewProduct:
  allOf:
    - $ref: '#/ProductInput'
    - type: object
      x-assumed: [copyPricesFrom]
      properties:
        copyPricesFrom:
          description: The product whose prices the new one starts with.
          $ref: '../common.yaml#/schemas/Id'

ProductState:
  description: A retired product keeps serving those who have it, and nobody else can get it.
  type: string
  enum: [active, retired]

Product:
  allOf:
    - $ref: '#/ProductInput'
    - type: object
      required: [id]
      x-assumed: [state, image, listPrice, subscribers, isSold, awaitedBy]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        state: { $ref: '#/ProductState' }
        image:
          description: Where the file of `imageId` is.
          x-file: true
          type: string
          examples: [/api/files/images/42]
        listPrice: { $ref: '#/ListPrice' }
        subscribers:
          description: The projects that have it now, by a tariff or as their free plan.
          $ref: '../common.yaml#/schemas/Quantity'
        isSold:
          description: An order or a tariff names it, so it keeps its kind and cannot be deleted.
          type: boolean
        awaitedBy:
          description: >-
            The projects whose settings name it, as their renewal or as the free plan after their
            tariff. While there are any, it keeps its kind and cannot be deleted.
          $ref: '../common.yaml#/schemas/Quantity'

ListPrice:
  description: The price at the default level, if the product is for sale there.
  type: object
  required: [amount, currencyCode, currencySign, currencySignIsBefore]
  properties:
    amount: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }

ProductFilter:
  type: object
  properties:
    projectType: { $ref: '../common.yaml#/schemas/ProjectType' }
    productType: { $ref: '#/ProductType' }
    state: { $ref: '#/ProductState' }

ProductPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Product' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ProductName:
  type: object
  required: [id, name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Web Standard] }

ProductImage:
  type: object
  required: [id, name]
  x-assumed: [size, width, height, products]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Web Standard] }
    image:
      description: Where the file is.
      x-file: true
      type: string
      examples: [/api/files/images/42]
    size: { description: In bytes., type: integer, examples: [48213] }
    width: { type: integer, examples: [640] }
    height: { type: integer, examples: [480] }
    products:
      description: Those that show it. An image in use cannot be deleted.
      type: array
      items: { $ref: '#/ProductName' }

ProductImagePage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/ProductImage' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ProductImageUpload:
  type: object
  required: [image, name]
  properties:
    image: { description: 'PNG, JPEG or WebP, up to 5 MB.', type: string, format: binary }
    name: { type: string, minLength: 1, examples: [Web Standard] }
