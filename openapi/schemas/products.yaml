ProductType: { type: string, enum: [plan, package] }

BillingPeriod: { type: string, enum: [month, year] }

ProductInput:
  type: object
  required: [name, productType, projectType]
  properties:
    name: { type: string, minLength: 1, examples: [Web Standard] }
    code: { type: string, minLength: 1, examples: [web_standard] }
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

Product:
  allOf:
    - $ref: '#/ProductInput'
    - type: object
      required: [id]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }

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
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Web Standard] }
    image:
      description: Where the file is.
      type: string
      examples: ['https://cdn.example/products/42.png']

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
    image: { type: string, format: binary }
    name: { type: string, minLength: 1, examples: [Web Standard] }
