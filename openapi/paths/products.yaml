products:
  get:
    operationId: listProducts
    summary: List products
    tags: [products]
    x-origin: documented
    x-capability: ['{area}.products', '{area}.users', '{area}.projects']
    x-assumed: [search, sort, order, filter]
    x-listing:
      search: [name, nameCs, code]
      sort:
        name: [name]
        code: [code]
        price: [listPrice.amount]
        subscribers: [subscribers]
      filter:
        projectType: { equal: projectType }
        productType: { equal: productType }
        state: { equal: state }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        description: The console sorts by `name`, `code`, `price` and `subscribers`.
        schema: { type: string, examples: [name] }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/products.yaml#/ProductFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/products.yaml#/ProductPage' }
        links:
          product:
            operationId: getProduct
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createProduct
    summary: Create a product
    tags: [products]
    x-origin: documented
    x-capability: ['{area}.products']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/products.yaml#/NewProduct' }
    responses:
      '201':
        description: The product.
        content:
          application/json:
            schema: { $ref: '../schemas/products.yaml#/Product' }
        links:
          update:
            operationId: updateProduct
            parameters: &created { id: '$response.body#/id' }
          retire: { operationId: retireProduct, parameters: *created }
          restore: { operationId: restoreProduct, parameters: *created }
          delete: { operationId: deleteProduct, parameters: *created }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

byProjectType:
  get:
    operationId: listProductsByProjectType
    summary: List the products for a type of project
    description: Retired ones are left out.
    tags: [products]
    x-origin: documented
    x-capability: ['{area}.products', '{area}.users', '{area}.projects']
    x-assumed: [path]
    parameters:
      - name: projectType
        in: query
        required: true
        schema: { $ref: '../common.yaml#/schemas/ProjectType' }
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/products.yaml#/ProductName' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

images:
  get:
    operationId: listProductImages
    summary: List images
    tags: [products]
    x-origin: documented
    x-capability: [administration.manage_users, '{area}.products', '{area}.users']
    x-assumed: [search, sort, order]
    x-listing:
      search: [name]
      sort:
        name: [name]
        size: [size]
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        description: The console sorts by `name` and `size`.
        schema: { type: string, examples: [name] }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/products.yaml#/ProductImagePage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: uploadProductImage
    summary: Upload an image
    description: A file that is cut short gets 422.
    tags: [products]
    x-origin: documented
    x-capability: [administration.manage_users, '{area}.products']
    requestBody:
      required: true
      content:
        multipart/form-data:
          schema: { $ref: '../schemas/products.yaml#/ProductImageUpload' }
    responses:
      '201':
        description: The product image.
        content:
          application/json:
            schema: { $ref: '../schemas/products.yaml#/ProductImage' }
        links:
          delete:
            operationId: deleteProductImage
            parameters: { id: '$response.body#/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

image:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  delete:
    operationId: deleteProductImage
    summary: Delete an image
    tags: [products]
    x-origin: documented
    x-capability: [administration.manage_users, '{area}.products']
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      default: { $ref: '../common.yaml#/responses/Failure' }

product:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getProduct
    summary: Get a product
    tags: [products]
    x-origin: documented
    x-capability: ['{area}.products', '{area}.users', '{area}.projects']
    responses:
      '200':
        description: The product.
        content:
          application/json:
            schema: { $ref: '../schemas/products.yaml#/Product' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  put:
    operationId: updateProduct
    summary: Update a product
    tags: [products]
    x-origin: documented
    x-capability: ['{area}.products']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/products.yaml#/ProductInput' }
    responses:
      '200':
        description: The product.
        content:
          application/json:
            schema: { $ref: '../schemas/products.yaml#/Product' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  delete:
    operationId: deleteProduct
    summary: Delete a product
    tags: [products]
    x-origin: documented
    x-capability: ['{area}.products']
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      default: { $ref: '../common.yaml#/responses/Failure' }

retire:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: retireProduct
    summary: Retire a product
    tags: [products]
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

restore:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: restoreProduct
    summary: Offer a retired product again
    tags: [products]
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
